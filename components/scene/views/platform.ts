import { blend } from '../ink/colour.ts';
import { drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const MARK_PITCH = 36;

/** A filled bar with a lit top while it is solid, and its outline while it is not. */
export const platform: View<'platform'> = ({ spec, state }) => {
  const { x, y, width, height } = spec.rect;
  const colour = LAYER_COLOURS[spec.layer];
  const marks = Math.round(width / MARK_PITCH);
  const firm = new Switch(state.solid === 1, 0.07);

  return (pen, clock) => {
    const solid = firm.update(state.solid === 1, clock.seconds);
    pen.light(colour, (0.26 + 0.06 * clock.pulse) * solid);
    pen.aura(x + 1, y + 1, width - 2, height - 2, 18);
    pen.ink(DARK, 0.5 * (1 - solid)).box(x, y, width, height);
    drawGhostBox(pen.ink(blend(colour, WHITE, 0.25), 1 - solid), x, y, width, height);
    pen.ink(colour, solid).box(x, y, width, height, 2);
    pen.ink(blend(colour, WHITE, 0.65), solid).box(x, y, width, 2, 1);
    pen.ink(blend(colour, DARK, 0.8 * solid), 0.75 + 0.25 * solid);
    for (let mark = 0; mark < marks; mark++) {
      drawMark(pen, spec.layer, x + (width * (mark + 0.5)) / marks, y + (height + solid) / 2, 3.8);
    }
  };
};
