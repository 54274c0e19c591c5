import { bottom, type Rect } from '../../../src/game/geometry.ts';
import { clamp, mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawDigit } from '../letters.ts';
import { drawBadge, drawChevrons, drawGhostBox } from '../marks.ts';
import { DARK, LILAC, PURPLE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { headroom } from './fit.ts';
import { drawUplight, TALLEST_PAD } from './uplight.ts';
import type { Draw, Setting, View } from './view.ts';

const NUMBER_HEIGHT = 96;

export const pads: View<'pads'> = ({ spec, state }, setting) => {
  const views = spec.inOrder.map((area, index) =>
    padView(area, setting, index + 1, () => state.lit > index),
  );
  return (pen, clock) => {
    for (const draw of views) draw(pen, clock);
  };
};

/** Light rising from a ledge, under its number. It brightens in a rewind, when it can be lit. */
function padView(area: Rect, setting: Setting, number: number, isLit: () => boolean): Draw {
  const middle = area.x + area.width / 2;
  const floor = bottom(area);
  const numberY = floor - clamp(headroom(setting, middle, floor - 1) - 24, 22, NUMBER_HEIGHT);
  const litSwitch = new Switch(isLit());

  return (pen, clock) => {
    const lit = litSwitch.update(isLit(), clock.seconds);
    const strength = mix(0.45 + 0.06 * clock.pulse + 0.15 * clock.rewind, 0.85, lit);
    const colour = blend(PURPLE, LILAC, 0.7 * lit);
    if (area.height > TALLEST_PAD) drawGhostBox(pen, LILAC, 0.7, area);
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
    drawBurst(pen, clock, PURPLE, middle, numberY, 84, litSwitch.timeOn);
  };
}
