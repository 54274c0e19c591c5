import { bottom, type Rect } from '../../../src/game/geometry.ts';
import type { Clock } from '../clock.ts';
import { wrap } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawInked } from '../marks.ts';
import { DARK, LILAC } from '../palette.ts';

/** A pad that is taller than this is outlined, since it can be touched from above its light. */
export const TALLEST_PAD = 64;
const RIPPLES = 3;

/** A bar along the foot of an area, with light rippling up from it. */
export function drawUplight(
  pen: Pen,
  clock: Clock,
  colour: Colour,
  strength: number,
  area: Rect,
  reach: number,
): void {
  const { x, width } = area;
  const floor = bottom(area);
  pen
    .ink(DARK, 0)
    .fadeTo(DARK, 0.4)
    .block(x, floor - reach, width, reach);
  pen
    .ink(colour, 0)
    .fadeTo(colour, strength)
    .block(x, floor - reach, width, reach);
  for (let ripple = 0; ripple < RIPPLES; ripple++) {
    const life = wrap(clock.time * 0.45 + ripple / RIPPLES);
    pen.ink(LILAC, 0.55 * (1 - life)).box(x, floor - life * reach, width, 1.2);
  }
  drawInked(pen, colour, x, floor - 4, width, 6, Math.min(3, width / 2));
}
