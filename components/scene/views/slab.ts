import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawDashes, drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import type { View } from './view.ts';

const ARROW_PITCH = 56;

/** A lift between two guides. Arrows show the way that it has still to sink. */
export const slab: View<'slab'> = ({ spec, state, before }) => {
  const { x, y: top, width, height } = spec.rect;
  const middle = x + width / 2;
  const foot = spec.lowestY + height;
  const colour = LAYER_COLOURS[spec.layer];

  return (pen, clock) => {
    const y = mix(before.y, state.y, clock.fraction);
    pen.ink(colour, 0.3);
    drawDashes(pen, x + 14, top + height, x + 14, foot, 1.4);
    drawDashes(pen, x + width - 14, top + height, x + width - 14, foot, 1.4);
    drawGhostBox(pen, x, top, width, height);
    for (let arrow = foot - ARROW_PITCH; arrow > y + height + 16; arrow -= ARROW_PITCH) {
      pen.wedge(middle, arrow, middle - 8, middle + 8, arrow - 10);
    }
    pen.light(colour, 0.12).glow(middle, y + height / 2, 18, width, height);
    pen
      .ink(blend(DARK, colour, 0.32))
      .fadeTo(blend(DARK, colour, 0.12))
      .box(x, y, width, height, 3);
    pen.ink(colour).box(x, y, width, height, 3, 2).box(x, y, width, 3.5, 1.5);
    drawMark(pen, spec.layer, middle, y + height / 2 + 1, 10);
    pen.disc(x + 14, y + height / 2, 2.5).disc(x + width - 14, y + height / 2, 2.5);
  };
};
