import { rect } from '../../../src/game/geometry.ts';
import { clamp, mix } from '../curves.ts';
import { drawGhostBox, drawInkedDashes, drawMark, drawPanel } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import type { View } from './view.ts';

const ARROW_PITCH = 56;

/** A lift between two guides. Arrows show the way that it has still to sink. */
export const slab: View<'slab'> = ({ spec, state, before }) => {
  const { x, y: top, width, height } = spec.rect;
  const middle = x + width / 2;
  const foot = Math.max(spec.lowestY, top) + height;
  const colour = LAYER_COLOURS[spec.layer];
  const guide = Math.max(width / 2 - 14, width / 4);
  const size = clamp(Math.min(width, height) * 0.33, 3.5, 16);
  const deck = rect(x, top, width, height);

  return (pen, clock) => {
    deck.y = mix(before.y, state.y, clock.fraction);
    const y = deck.y + height / 2;
    drawInkedDashes(pen, colour, 0.5, middle - guide, top + height, middle - guide, foot);
    drawInkedDashes(pen, colour, 0.5, middle + guide, top + height, middle + guide, foot);
    if (deck.y > top) drawGhostBox(pen, colour, 0.5, spec.rect);
    for (let arrow = foot - ARROW_PITCH / 2; arrow > deck.y + height + 16; arrow -= ARROW_PITCH) {
      pen.ink(DARK, 0.6).wedge(middle, arrow + 3, middle - 12, middle + 12, arrow - 12);
      pen.ink(colour, 0.75).wedge(middle, arrow, middle - 8, middle + 8, arrow - 10);
    }
    drawPanel(pen, spec.layer, deck, 0.2);
    drawMark(pen.ink(colour), spec.layer, middle, y, size);
    if (guide > 2 * size) pen.disc(middle - guide, y, size / 3).disc(middle + guide, y, size / 3);
  };
};
