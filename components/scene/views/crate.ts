import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import type { View } from './view.ts';

const INSET = 7;

export const crate: View<'crate'> = ({ spec, state, before }) => {
  const { width, height } = spec.rect;
  const colour = LAYER_COLOURS[spec.layer];
  const body = blend(DARK, colour, 0.16);
  const brace = blend(DARK, colour, 0.55);

  return (pen, clock) => {
    const x = mix(before.x, state.x, clock.fraction);
    const y = mix(before.y, state.y, clock.fraction);
    const middleX = x + width / 2;
    const middleY = y + height / 2;
    pen.light(colour, 0.15 + 0.05 * clock.pulse).aura(x + 1, y + 1, width - 2, height - 2, 26);
    pen.ink(body).box(x, y, width, height, 3);
    pen.ink(brace).frame(x + INSET, y + INSET, width - 2 * INSET, height - 2 * INSET, 1.6);
    pen.link(x + INSET, y + INSET, x + width - INSET, y + height - INSET, 3);
    pen.link(x + width - INSET, y + INSET, x + INSET, y + height - INSET, 3);
    pen.ink(body).disc(middleX, middleY, 14);
    pen.ink(colour).box(x, y, width, height, 3, 2.6);
    drawMark(pen, spec.layer, middleX, middleY, 12);
  };
};
