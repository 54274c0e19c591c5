import { bottom, type Rect } from '../../../src/game/geometry.ts';
import type { Clock } from '../clock.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawDigit } from '../letters.ts';
import { drawBadge, drawChevrons, drawGhostBox, drawInked } from '../marks.ts';
import { DARK, LILAC, PURPLE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { headroom } from './room.ts';
import type { Draw, Setting, View } from './view.ts';

/** A pad that is taller than this is outlined, since it can be touched from above its light. */
export const TALLEST = 64;
const NUMBER_HEIGHT = 96;
const RIPPLES = 3;

export const pads: View<'pads'> = ({ spec, state }, setting) => {
  const views = spec.inOrder.map((area, index) =>
    padView(area, setting, index + 1, () => state.lit > index),
  );
  return (pen, clock) => {
    for (const draw of views) draw(pen, clock);
  };
};

/** Light rising from a ledge, under its number. It brightens in a rewind, which is when it reads. */
function padView(area: Rect, setting: Setting, number: number, isLit: () => boolean): Draw {
  const middle = area.x + area.width / 2;
  const floor = bottom(area);
  const numberY = floor - clamp(headroom(setting, middle, floor - 1) - 24, 22, NUMBER_HEIGHT);
  const read = new Switch(isLit());

  return (pen, clock) => {
    const lit = read.update(isLit(), clock.seconds);
    const strength = mix(0.45 + 0.06 * clock.pulse + 0.15 * clock.rewind, 0.85, lit);
    const colour = blend(PURPLE, LILAC, 0.7 * lit);
    if (area.height > TALLEST) drawGhostBox(pen, LILAC, 0.7, area);
    drawUplight(pen, clock, colour, strength, area, mix(42, 64, lit));
    pen.ink(PURPLE, mix(0.3, 0.7, lit)).glow(middle, numberY, 52);
    pen
      .ink(DARK)
      .box(middle - 49, numberY - 11, 98, 22, 11)
      .ink(colour);
    drawChevrons(pen, middle - 35, numberY, 5.6);
    drawChevrons(pen, middle + 35, numberY, 5.6);
    drawBadge(pen, colour, middle, numberY, 20).ink(colour, lit).disc(middle, numberY, 20);
    drawDigit(pen.ink(lit > 0.5 ? DARK : LILAC), number, middle, numberY, 19);
    drawBurst(pen, clock, PURPLE, middle, numberY, 84, read.timeOn);
  };
}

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
