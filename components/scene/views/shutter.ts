import { grow, overlap } from '../../../src/game/geometry.ts';
import { SHUTTER_OPEN_TICKS, SHUTTER_PERIOD } from '../../../src/game/mechanics/shutter.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, RED, WHITE } from '../palette.ts';
import type { View } from './view.ts';

const BLADES = 3;
/** It moves only within its open time, so it never looks safer than it is. */
const TRAVEL_TICKS = 5;
const DIAL_RADIUS = 33;
const DIAL_SPACING = 76;
const NOON = -TURN / 4;

/** Red blades, under a dial whose hand is in the bright sector while they are up. */
export const shutter: View<'shutter'> = (piece, { world }) => {
  const { spec, state, before } = piece;
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const colour = LAYER_COLOURS[spec.layer];
  // A dial is wider than its shutter, so those of touching shutters lean away from each other.
  const touching = world
    .piecesOf('shutter')
    .filter((other) => overlap(grow(spec.rect, 1), other.spec.rect));
  const place = touching.indexOf(piece) - (touching.length - 1) / 2;
  const dialX = middle + place * (DIAL_SPACING - width);
  const dialY = y - DIAL_RADIUS - 20;

  return (pen, clock) => {
    // The shorter way round, for the tick on which the clock starts again.
    const step = wrap((state.clock - before.clock) / SHUTTER_PERIOD + 0.5) - 0.5;
    const turn = wrap(before.clock / SHUTTER_PERIOD + step * clock.fraction);
    const phase = turn * SHUTTER_PERIOD;
    const shut = 1 - clamp(Math.min(phase, SHUTTER_OPEN_TICKS - phase) / TRAVEL_TICKS);
    const tip = mix(y + 16, y + height - 3, shut);

    drawGhostBox(pen, colour, 0.55, spec.rect);
    pen.light(RED, 0.24 * shut).glow(middle, (y + tip) / 2, 26, width - 12, tip - y - 12);
    for (let blade = 0; blade < BLADES; blade++) {
      const across = x + (width * (blade + 1)) / (BLADES + 1);
      pen
        .ink(blend(RED, DARK, 0.35))
        .fadeTo(RED)
        .box(across - 3, y, 6, tip - y - 10);
      pen.ink(RED).wedge(across, tip, across - 4.5, across + 4.5, tip - 11);
    }
    pen
      .ink(colour)
      .box(x + 1, y - 3, width - 2, 7, 2)
      .box(x + 1, y + height - 3, width - 2, 4, 1.5);
    pen.ink(colour).line(middle, y, dialX, dialY, 3);
    drawDial(pen, colour, dialX, dialY, turn);
    drawMark(pen.ink(colour), spec.layer, dialX, dialY - DIAL_RADIUS - 17, 10);
  };
};

function drawDial(pen: Pen, colour: Colour, x: number, y: number, turn: number): void {
  const sector = (TURN * SHUTTER_OPEN_TICKS) / SHUTTER_PERIOD;
  const face = DIAL_RADIUS - 3.5;
  const handX = x + face * Math.cos(NOON + turn * TURN);
  const handY = y + face * Math.sin(NOON + turn * TURN);
  pen.ink(DARK).disc(x, y, DIAL_RADIUS);
  pen.ink(RED, 0.8).arc(x, y, face - 1.5, 3, NOON + sector, TURN - sector);
  pen.ink(colour, 0.85).arc(x, y, face / 2, face, NOON, sector);
  pen.ink(colour).disc(x, y, DIAL_RADIUS, 1.8);
  pen.ink(DARK).line(x, y, handX, handY, 5).ink(WHITE).line(x, y, handX, handY, 2.4).disc(x, y, 3);
}
