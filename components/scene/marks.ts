import { bottom, right, type Rect } from '../../src/game/geometry.ts';
import type { Layer } from '../../src/game/mechanics/mechanic.ts';
import { mix } from './curves.ts';
import { blend, type Colour } from './ink/colour.ts';
import { lengthOf, TURN, type Pen } from './ink/pen.ts';
import { drawDigit } from './letters.ts';
import { DARK, LAYER_COLOURS } from './palette.ts';

// The shapes that pieces share. Those that take no colour use the pen's.

/** The width of the ink round a piece. */
export const OUTLINE = 2;
const PANEL_RIM = 2.6;
/** Pale pieces are soft at the corners, and yellow ones sharp. */
const ROUNDING: Record<Layer, number> = { recorded: 5, fixed: 0.5, reactive: 2.5 };
const DASH_PITCH = 11;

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
  const radius = size * 0.76;
  pen.arc(x, y, radius, size * 0.3, -2.3, 4.85);
  const tip = x - radius * 1.3;
  pen.triangle(tip, y - radius * 0.02, tip, y - radius * 1.3, x - radius * 0.05, y - radius * 0.2);
}

/** A dark disc with a rim. It leaves the rim's colour in the pen, for whatever goes on it. */
export function drawBadge(pen: Pen, colour: Colour, x: number, y: number, radius: number): Pen {
  pen.ink(DARK).disc(x, y, radius + OUTLINE);
  return pen.ink(colour).disc(x, y, radius, 1.8);
}

/** A filled box inside an ink outline, which lies outside the box. */
export function drawInked(
  pen: Pen,
  colour: Colour,
  x: number,
  y: number,
  width: number,
  height: number,
  round: number,
): void {
  const rim = OUTLINE;
  pen.ink(DARK).box(x - rim, y - rim, width + 2 * rim, height + 2 * rim, round + rim);
  pen.ink(colour).box(x, y, width, height, round);
}

/** The body of a solid piece: a dark face in a bright rim, with ink and a glow round it. */
export function drawPanel(pen: Pen, layer: Layer, area: Rect, glow: number): void {
  const { x, y, width, height } = area;
  const colour = LAYER_COLOURS[layer];
  const half = Math.min(width, height) / 2;
  const round = Math.min(ROUNDING[layer], half);
  const rim = Math.min(PANEL_RIM, half / 2);
  pen.ink(colour, glow).aura(x + 1, y + 1, width - 2, height - 2, 22);
  drawInked(pen, colour, x, y, width, height, round);
  pen.ink(blend(DARK, colour, 0.25)).fadeTo(blend(DARK, colour, 0.13));
  pen.box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, Math.max(0, round - rim));
}

/** A signal, in the colour and shape of its sender's layer: a lit 1 or a dark 0, or `digit`. */
export function drawLamp(
  pen: Pen,
  layer: Layer,
  x: number,
  y: number,
  radius: number,
  lit: number,
  digit = Math.round(lit),
): void {
  const colour = LAYER_COLOURS[layer];
  pen.ink(colour, 0.5 * lit).glow(x, y, radius * 3);
  drawLampShape(pen.ink(DARK), layer, x, y, radius + OUTLINE);
  drawLampShape(pen.ink(colour, mix(0.85, 1, lit)), layer, x, y, radius);
  drawLampShape(pen.ink(DARK, 1 - lit), layer, x, y, radius - 1.7);
  drawDigit(pen.ink(lit > 0.5 ? DARK : colour), digit, x, y, radius * 0.9);
}

function drawLampShape(pen: Pen, layer: Layer, x: number, y: number, radius: number): void {
  if (layer === 'recorded') pen.disc(x, y, radius);
  else if (layer === 'fixed') pen.diamond(x, y, radius * 1.25, radius * 1.34);
  else pen.box(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8, 2);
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

/** Dashes on a ribbon of ink, so that they show against a bright sky. */
export function drawInkedDashes(
  pen: Pen,
  colour: Colour,
  alpha: number,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): void {
  if (alpha <= 0) return;
  pen.ink(DARK, Math.min(0.6, 0.8 * alpha)).link(x0, y0, x1, y1, 4.2);
  drawDashes(pen.ink(colour, alpha), x0, y0, x1, y1, 1.8);
}

/** The outline of a zone, or of something that is not there now. */
export function drawGhostBox(pen: Pen, colour: Colour, alpha: number, area: Rect): void {
  const left = area.x + 1;
  const end = right(area) - 1;
  const top = area.y + 1;
  const foot = bottom(area) - 1;
  drawInkedDashes(pen, colour, alpha, left, top, end, top);
  drawInkedDashes(pen, colour, alpha, left, foot, end, foot);
  drawInkedDashes(pen, colour, alpha, left, top, left, foot);
  drawInkedDashes(pen, colour, alpha, end, top, end, foot);
}

/** A bracket at each corner. */
export function drawCorners(pen: Pen, colour: Colour, alpha: number, area: Rect): void {
  const arm = Math.min(12, area.width / 3, area.height / 3);
  for (let pass = 0; pass < 2; pass++) {
    const width = pass === 0 ? 3.2 + 2 * OUTLINE : 3.2;
    pen.ink(pass === 0 ? DARK : colour, alpha);
    for (let corner = 0; corner < 4; corner++) {
      const inX = corner & 1 ? -1 : 1;
      const inY = corner & 2 ? -1 : 1;
      const x = (corner & 1 ? right(area) : area.x) + inX;
      const y = (corner & 2 ? bottom(area) : area.y) + inY;
      pen.line(x + inX * arm, y, x, y, width).line(x, y, x, y + inY * arm, width);
    }
  }
}

/** A filled triangle inside an ink outline. */
export function drawPoint(
  pen: Pen,
  colour: Colour,
  x: number,
  y: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): void {
  pen.ink(colour).triangle(x, y, ax, ay, bx, by);
  pen.ink(DARK).line(x, y, ax, ay, OUTLINE).line(x, y, bx, by, OUTLINE);
  pen.line(ax, ay, bx, by, OUTLINE);
}

export function drawCross(pen: Pen, x: number, y: number, size: number, width: number): void {
  pen.line(x - size, y - size, x + size, y + size, width);
  pen.line(x + size, y - size, x - size, y + size, width);
}

/** A dashed ring, or the share of one that starts at an angle, in the pen's colour. */
export function drawDashedArc(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  start = 0,
  sweep = TURN,
): void {
  const count = Math.round((radius * sweep) / 9.5);
  for (let dash = 0; dash < count; dash++) {
    pen.arc(x, y, radius, 1.8, start + (sweep * (dash + 0.22)) / count, (0.56 * sweep) / count);
  }
}
