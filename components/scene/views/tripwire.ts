import { bottom } from '../../../src/game/geometry.ts';
import { RUNNER_HEIGHT } from '../../../src/game/runner-box.ts';
import { BEYOND } from '../bounds.ts';
import { mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { drawBadge, drawLamp, drawMark, drawPoint } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

/** On a tall one, the lamp hangs this far above the foot, out of the way of a jump. */
const LAMP_HEIGHT = 184;
const LAMP_RADIUS = 13;
const TWANG_SECONDS = 0.6;

/** A taut string under a lamp. It quivers when the lamp changes. */
export const tripwire: View<'tripwire'> = ({ spec, state }) => {
  const { rect, layer } = spec;
  const x = rect.x + rect.width / 2;
  const top = rect.y <= 0 ? -BEYOND : rect.y;
  const floor = bottom(rect);
  const isShort = rect.height < 100;
  const lampY = Math.max(floor - LAMP_HEIGHT, rect.y + (isShort ? -LAMP_RADIUS : 2 * LAMP_RADIUS));
  const pluckY = floor - Math.min(RUNNER_HEIGHT, rect.height / 2);
  const markY = isShort ? pluckY : lampY + 34;
  const colour = LAYER_COLOURS[layer];
  const litSwitch = new Switch(state.on === 1);

  return (pen, clock) => {
    const lit = litSwitch.update(state.on === 1, clock.seconds);
    const quiver = clock.isCalm ? 0 : (1 - progress(litSwitch.age, 0, TWANG_SECONDS)) ** 2;
    const pluckX = x + (quiver > 0 ? 12 * quiver * Math.cos(litSwitch.age * 42) : 0);
    pen.ink(colour, 0.2 + 0.06 * clock.pulse).glow(x, (lampY + floor) / 2, 12, 0, floor - lampY);
    for (let pass = 0; pass < 2; pass++) {
      const width = pass === 0 ? 4.8 : 1.8;
      pen.ink(pass === 0 ? DARK : colour, mix(0.8, 1, lit));
      pen.link(x, Math.min(top, lampY), x, markY, width).link(x, markY, pluckX, pluckY, width);
      pen.link(pluckX, pluckY, x, floor, width);
    }
    drawPoint(pen, colour, x, floor - 13, x - 10, floor, x + 10, floor);
    if (top < lampY) drawPoint(pen, colour, x, top + 9, x - 8, top, x + 8, top);
    drawMark(drawBadge(pen, colour, x, markY, 9), layer, x, markY, 5.6);
    drawLamp(pen, layer, x, lampY, LAMP_RADIUS, lit);
    drawBurst(pen, clock, colour, x, lampY, 64, litSwitch.timeOn);
  };
};
