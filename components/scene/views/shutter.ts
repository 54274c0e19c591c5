import { grow, overlap } from '../../../src/game/geometry.ts';
import { SHUTTER_OPEN_TICKS, SHUTTER_PERIOD } from '../../../src/game/mechanics/shutter.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawBadge, drawGhostBox, drawInked, drawMark, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS, RED, WHITE } from '../palette.ts';
import { Span } from './span.ts';
import type { View } from './view.ts';

const BLADE_PITCH = 12;
const POINT = 12;
/** It moves only within its open time, so it never looks safer than it is. */
const TRAVEL_TICKS = 5;
const DIAL_RADIUS = 30;
const DIAL_SPACING = 70;
const NOON = -TURN / 4;
const SHAFT = blend(RED, WHITE, 0.3);

/** Red blades, by a dial whose hand is in the bright sector while they are drawn back. */
export const shutter: View<'shutter'> = (piece, setting) => {
  const { spec, state, before } = piece;
  const { rect, layer } = spec;
  const span = new Span(rect, setting);
  const { length, thickness } = span;
  const colour = LAYER_COLOURS[layer];
  const blades = Math.max(1, Math.floor(thickness / BLADE_PITCH));
  const [rootX, rootY] = [span.x(length), span.y(length)];
  // Blades are drawn hanging down from the root, and turned to point at the free end.
  const angle = Math.atan2(rootX - span.x(0), span.y(0) - rootY);
  // A dial is wider than its shutter, so those of touching shutters lean away from each other.
  const touching = piece.kin.filter((other) => overlap(grow(rect, 1), other.spec.rect));
  const place = touching.indexOf(piece) - (touching.length - 1) / 2;
  const dialX = rootX + place * Math.max(0, DIAL_SPACING - thickness);
  const dialY = Math.max(
    rect.y - DIAL_RADIUS - 18,
    Math.min(rect.y + length / 2, 2 * DIAL_RADIUS + 4),
  );

  return (pen, clock) => {
    // The shorter way round, for the tick on which the clock starts again.
    const step = wrap((state.clock - before.clock) / SHUTTER_PERIOD + 0.5) - 0.5;
    const turn = wrap(before.clock / SHUTTER_PERIOD + step * clock.fraction);
    const phase = turn * SHUTTER_PERIOD;
    const shut = 1 - clamp(Math.min(phase, SHUTTER_OPEN_TICKS - phase) / TRAVEL_TICKS);
    const tip = mix(Math.min(POINT, length / 2), length, shut);

    drawGhostBox(pen, colour, 0.65, rect);
    pen
      .ink(DARK)
      .line(rootX, rootY, dialX, dialY, 7)
      .ink(colour)
      .line(rootX, rootY, dialX, dialY, 3);
    pen.place(rootX, rootY, 1, 1, angle);
    pen.ink(RED, 0.4 * shut).glow(0, tip / 2, 24, thickness, tip);
    for (let blade = 0; blade < blades; blade++) {
      const x = (thickness - 4) * ((blade + 0.5) / blades - 0.5);
      const neck = Math.max(0, tip - POINT);
      pen
        .ink(DARK)
        .box(x - 2.6 - OUTLINE, 0, 5.2 + 2 * OUTLINE, neck)
        .wedge(x, tip + 3, x - 7.4, x + 7.4, neck - OUTLINE);
      pen
        .ink(SHAFT)
        .fadeTo(RED)
        .box(x - 2.6, 0, 5.2, neck + 1);
      pen.ink(RED).wedge(x, tip - 1, x - 4.6, x + 4.6, neck);
    }
    drawInked(pen, colour, 1 - thickness / 2, -4, Math.max(thickness - 2, 2), 7, 2);
    pen.unplace();
    drawDial(pen, colour, dialX, dialY, turn);
    const markY = dialY - DIAL_RADIUS - 9;
    drawMark(drawBadge(pen, colour, dialX, markY, 11), layer, dialX, markY, 7.2);
  };
};

function drawDial(pen: Pen, colour: Colour, x: number, y: number, turn: number): void {
  const sector = (TURN * SHUTTER_OPEN_TICKS) / SHUTTER_PERIOD;
  const face = DIAL_RADIUS - 4.5;
  const handX = x + face * Math.cos(NOON + turn * TURN);
  const handY = y + face * Math.sin(NOON + turn * TURN);
  pen.ink(colour, 0.3).halo(x, y, DIAL_RADIUS, 20);
  drawBadge(pen, colour, x, y, DIAL_RADIUS).disc(x, y, DIAL_RADIUS, 2.6);
  pen.ink(RED).arc(x, y, face - 2, 4, NOON + sector, TURN - sector);
  pen.ink(colour, 0.9).arc(x, y, face / 2, face, NOON, sector);
  pen
    .ink(DARK)
    .line(x, y, handX, handY, 6)
    .ink(WHITE)
    .line(x, y, handX, handY, 2.6)
    .disc(x, y, 3.4);
}
