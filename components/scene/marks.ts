import type { Layer } from '../../src/game/mechanics/mechanic.ts';
import { blend } from './ink/colour.ts';
import { lengthOf, TURN, type Pen } from './ink/pen.ts';
import { drawDigit } from './digits.ts';
import { DARK, LAYER_COLOURS, WHITE } from './palette.ts';

// The shapes that pieces share. Those that take no colour use the pen's.

const DASH_PITCH = 12;

/** The sign of a layer: a loop arrow, a diamond or chevrons. `size` is half its height. */
export function drawMark(pen: Pen, layer: Layer, x: number, y: number, size: number): void {
  switch (layer) {
    case 'recorded':
      return drawLoop(pen, x, y, size);
    case 'fixed':
      pen.diamond(x, y, size * 0.74, size);
      return;
    case 'reactive':
      return drawChevrons(pen, x, y, size * 0.85);
  }
}

export function drawChevrons(pen: Pen, x: number, y: number, size: number): void {
  const width = Math.max(1.5, size * 0.36);
  for (let index = 0; index < 2; index++) {
    const tip = x + (index * 1.25 - 1.15) * size;
    pen.line(tip + size, y - size, tip, y, width).line(tip, y, tip + size, y + size, width);
  }
}

/** It turns against the clock. */
function drawLoop(pen: Pen, x: number, y: number, size: number): void {
  const radius = size * 0.78;
  pen.arc(x, y, radius, size * 0.28, TURN / 2, TURN * 0.86);
  pen.wedge(
    x - radius,
    y + size * 0.42,
    x - radius - size / 2,
    x - radius + size / 2,
    y - size / 4,
  );
}

/** A signal, in the colour of its sender: a lit 1 or a dark 0. */
export function drawLamp(
  pen: Pen,
  layer: Layer,
  x: number,
  y: number,
  radius: number,
  lit: number,
): void {
  const colour = LAYER_COLOURS[layer];
  pen.light(colour, 0.5 * lit).glow(x, y, radius * 3.4);
  pen.ink(blend(DARK, blend(colour, WHITE, 0.15), lit)).disc(x, y, radius);
  pen.ink(colour, 0.75).disc(x, y, radius, 1.6);
  pen.ink(lit > 0.5 ? DARK : colour);
  drawDigit(pen, Math.round(lit), x, y, radius);
}

export function drawDashes(
  pen: Pen,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  width: number,
): void {
  const count = Math.round(lengthOf(x1 - x0, y1 - y0) / DASH_PITCH);
  const stepX = (x1 - x0) / count;
  const stepY = (y1 - y0) / count;
  for (let dash = 0; dash < count; dash++) {
    const x = x0 + stepX * (dash + 0.25);
    const y = y0 + stepY * (dash + 0.25);
    pen.link(x, y, x + stepX / 2, y + stepY / 2, width);
  }
}

/** The outline of something that is not there now. */
export function drawGhostBox(pen: Pen, x: number, y: number, width: number, height: number): void {
  const left = x + 1;
  const right = x + width - 1;
  const top = y + 1;
  const foot = y + height - 1;
  drawDashes(pen, left, top, right, top, 1.6);
  drawDashes(pen, left, foot, right, foot, 1.6);
  drawDashes(pen, left, top, left, foot, 1.6);
  drawDashes(pen, right, top, right, foot, 1.6);
}
