import { TICKS_PER_SECOND } from '../../../src/game/controls.ts';
import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawLamp, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const GAUGE_HEIGHT = 156;

/** A button under a gauge with a notch for each second. Light fills it up to the lamp. */
export const plate: View<'plate'> = ({ spec, state, before }) => {
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const floor = y + height;
  const brim = y - GAUGE_HEIGHT;
  const notches = Math.round(spec.ticksToFill / TICKS_PER_SECOND);
  const colour = LAYER_COLOURS[spec.layer];
  const down = new Switch(state.pressed === 1, 0.08);
  const done = new Switch(state.fill === spec.ticksToFill);

  return (pen, clock) => {
    const pressed = down.update(state.pressed === 1, clock.seconds);
    const full = done.update(state.fill === spec.ticksToFill, clock.seconds);
    const fill = mix(before.fill, state.fill, clock.fraction) / spec.ticksToFill;
    const level = mix(y, brim, fill);
    if (fill > 0) {
      pen
        .light(colour, 0.22)
        .fadeTo(colour, 0.08)
        .block(x, level, width, floor - level);
      pen.light(colour, 0.6).box(x + 3, level - 0.7, width - 6, 1.4);
    }
    for (let notch = 1; notch <= notches; notch++) {
      const at = mix(y, brim, notch / notches) - 1.5;
      const length = notch === notches ? width / 2 - 22 : 14;
      pen.ink(colour, fill * notches >= notch ? 1 : 0.32);
      pen.box(x + 4, at, length, 3, 1).box(x + width - 4 - length, at, length, 3, 1);
    }
    drawLamp(pen, spec.layer, middle, brim, 12, full);

    const thickness = mix(height, 3, pressed);
    pen.light(colour, 0.24 + 0.06 * clock.pulse).glow(middle, floor, 22, width - 24);
    pen.ink(colour).fadeTo(blend(colour, DARK, 0.3));
    pen.box(x + 6, floor - thickness, width - 12, thickness + 2, 2.5);
    drawMark(pen.ink(colour), spec.layer, middle, floor + 17, 9);
    drawBurst(pen, clock, colour, middle, brim, 150, done.timeOn);
  };
};
