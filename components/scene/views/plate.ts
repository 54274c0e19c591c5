import { TICKS_PER_SECOND } from '../../../src/game/controls.ts';
import { bottom, rect } from '../../../src/game/geometry.ts';
import { clamp, mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { drawInked, drawInkedDashes, drawLamp } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawTreadle } from './button.ts';
import { headroom } from './room.ts';
import type { View } from './view.ts';

const GAUGE_HEIGHT = 156;
const LAMP_RADIUS = 12;
/** Notches are no closer than this, in px. */
const CLOSEST_NOTCHES = 9;

/** A plate under a gauge with a notch for each second. Light fills it up to the lamp. */
export const plate: View<'plate'> = ({ spec, state, before }, setting) => {
  const middle = spec.rect.x + spec.rect.width / 2;
  const floor = bottom(spec.rect);
  const height = clamp(headroom(setting, middle, floor - 1) - 20, 34, GAUGE_HEIGHT);
  const width = clamp(spec.rect.width - 14, 44, 160);
  const gauge = rect(middle - width / 2, floor - height, width, height);
  const seconds = Math.round(spec.ticksToFill / TICKS_PER_SECOND);
  const notches = clamp(seconds, 1, Math.floor(height / CLOSEST_NOTCHES));
  const colour = LAYER_COLOURS[spec.layer];
  const down = new Switch(state.pressed > 0, 0.08);
  const done = new Switch(state.fill === spec.ticksToFill);

  return (pen, clock) => {
    const { x, y: brim } = gauge;
    const pressed = down.update(state.pressed > 0, clock.seconds);
    const full = done.update(state.fill === spec.ticksToFill, clock.seconds);
    const fill = mix(before.fill, state.fill, clock.fraction) / spec.ticksToFill;
    const level = mix(floor, brim, fill);
    pen.ink(DARK, 0.36).block(x, brim, width, height);
    if (fill > 0) {
      pen
        .ink(colour, 0.5)
        .fadeTo(colour, 0.16)
        .block(x, level, width, floor - level);
      pen.ink(colour).box(x, level - 1, width, 2);
    }
    for (let side = -1; side <= 1; side += 2) {
      const edge = middle + (side * width) / 2;
      drawInkedDashes(pen, colour, 0.7, edge, brim, edge, floor);
      for (let notch = 1; notch <= notches; notch++) {
        const length = notch === notches ? width / 2 : 12;
        pen.opacity = fill * notches >= notch ? 1 : 0.6;
        const y = mix(floor, brim, notch / notches) - 1.2;
        drawInked(pen, colour, side < 0 ? edge : edge - length, y, length, 2.4, 1);
      }
      pen.opacity = 1;
    }
    drawLamp(pen, spec.layer, middle, brim, LAMP_RADIUS, full);
    drawTreadle(pen, spec, pressed);
    drawBurst(pen, clock, colour, middle, brim, 150, done.timeOn);
  };
};
