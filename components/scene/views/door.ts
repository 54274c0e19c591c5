import { clearTop, drawUpright, hudClearance } from '../clearance.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { extend } from '../bounds.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const RIM = 2.4;
const SLAT = 16;
/** One slat in this many carries the mark. */
const SLATS_PER_MARK = 8;

/** A slatted panel that slides up, and leaves its outline. */
export const door: View<'door'> = ({ spec, state }, { size }) => {
  const { x, y: top, width, height } = extend(spec.rect, size);
  const middle = x + width / 2;
  const floor = top + height;
  const ghostTop = clearTop(middle, top, floor);
  const colour = LAYER_COLOURS[spec.layer];
  const body = blend(DARK, colour, 0.09);
  const way = new Switch(state.open === 1, 0.12 + spec.rect.height / 4000);

  return (pen, clock) => {
    const open = way.update(state.open === 1, clock.seconds);
    const foot = mix(floor, top, open);
    if (open > 0) {
      drawGhostBox(pen.ink(colour, 0.5 * open), x, ghostTop, width, floor - ghostTop);
      drawMark(pen.ink(colour, 0.55 * open), spec.layer, middle, floor - 5 * SLAT, 9);
    }
    if (open < 1) {
      const glowTop = clearTop(middle, top, foot);
      pen.light(colour, 0.16 + 0.04 * clock.pulse).aura(x, glowTop, width, foot - glowTop, 16);
      pen.ink(body).block(x, top, width, foot - top);
      for (let slat = 1, y = foot - SLAT; y > top + 4; slat++, y -= SLAT) {
        const fromMark = Math.abs((slat % SLATS_PER_MARK) - 5);
        const strength = hudClearance(middle, y);
        if (fromMark === 0) drawMark(pen.ink(colour, strength), spec.layer, middle, y, 11);
        else if (fromMark > 1) pen.ink(colour, 0.36 * strength).box(x + 6, y - 1, width - 12, 2);
      }
      drawUpright(pen, colour, x + RIM / 2, top, foot, RIM);
      drawUpright(pen, colour, x + width - RIM / 2, top, foot, RIM);
      pen.box(x, foot - RIM, width, RIM);
    }
    pen.ink(colour).box(x - 5, floor - 3, width + 10, 4, 1.5);
    pen.box(x - 5, top - 3, width + 10, 5, 1.5);
  };
};
