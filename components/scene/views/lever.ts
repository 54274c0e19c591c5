import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawLamp, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

/** From upright, in radians. */
const THROW = 0.5;
const HANDLE = 36;
const BASE_HEIGHT = 24;

/** Its knob is the lamp of its signal. */
export const lever: View<'lever'> = ({ spec, state }) => {
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const baseTop = y + height - BASE_HEIGHT;
  const colour = LAYER_COLOURS[spec.layer];
  const pulled = new Switch(state.on === 1);

  return (pen, clock) => {
    const on = pulled.update(state.on === 1, clock.seconds);
    const angle = mix(THROW, -THROW, on);
    const knobX = middle + HANDLE * Math.sin(angle);
    const knobY = baseTop + 5 - HANDLE * Math.cos(angle);
    pen.light(colour, 0.14 + 0.05 * clock.pulse).glow(middle, baseTop, 56);
    pen.ink(colour, 0.35).arc(middle, baseTop + 5, 20, 1.4, -Math.PI / 2 - 0.7, 1.4);
    pen.ink(colour).line(middle, baseTop + 5, knobX, knobY, 4);
    drawLamp(pen, spec.layer, knobX, knobY, 9, on);
    pen.ink(blend(DARK, colour, 0.14)).box(x, baseTop, width, BASE_HEIGHT, 4);
    pen.ink(colour).box(x, baseTop, width, BASE_HEIGHT, 4, 2);
    drawMark(pen, spec.layer, middle, baseTop + BASE_HEIGHT / 2, 8);
    drawBurst(pen, clock, colour, middle, baseTop - 10, 60, pulled.timeOn);
  };
};
