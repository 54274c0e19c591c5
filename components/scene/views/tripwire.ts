import { RUNNER_HEIGHT } from '../../../src/game/runner-box.ts';
import { mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { drawLamp, drawMark } from '../marks.ts';
import { LAYER_COLOURS } from '../palette.ts';
import { extend } from '../bounds.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

/** The lamp hangs this far above the wire's foot, out of the way of a jump. */
const LAMP_HEIGHT = 184;
const LAMP_RADIUS = 14;
const TWANG_SECONDS = 0.6;

/** A taut string under a lamp. It quivers when the lamp changes. */
export const tripwire: View<'tripwire'> = ({ spec, state }, { size }) => {
  const { x: left, y: top, width, height } = extend(spec.rect, size);
  const x = left + width / 2;
  const floor = top + height;
  const lampY = floor - LAMP_HEIGHT;
  const colour = LAYER_COLOURS[spec.layer];
  const lamp = new Switch(state.on === 1);

  return (pen, clock) => {
    const lit = lamp.update(state.on === 1, clock.seconds);
    const quiver = clock.isCalm ? 0 : (1 - progress(lamp.age, 0, TWANG_SECONDS)) ** 2;
    const pluckX = x + (quiver > 0 ? 12 * quiver * Math.cos(lamp.age * 42) : 0);
    const pluckY = floor - RUNNER_HEIGHT;
    const strength = mix(0.62, 0.9, lit);
    if (top < lampY) pen.ink(colour, 0.15).fadeTo(colour, strength).link(x, top, x, lampY, 1.5);
    pen.light(colour, 0.13 + 0.05 * clock.pulse).glow(x, (lampY + floor) / 2, 10, 0, LAMP_HEIGHT);
    pen
      .ink(colour, strength)
      .link(x, lampY, pluckX, pluckY, 1.5)
      .link(pluckX, pluckY, x, floor, 1.5);
    pen.ink(colour).wedge(x, floor - 11, x - 8, x + 8, floor);
    drawMark(pen, spec.layer, x, lampY + 38, 9);
    drawLamp(pen, spec.layer, x, lampY, LAMP_RADIUS, lit);
    drawBurst(pen, clock, colour, x, lampY, 64, lamp.timeOn);
  };
};
