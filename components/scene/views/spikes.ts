import { blend } from '../ink/colour.ts';
import { drawHatching } from '../marks.ts';
import { DARK, RED } from '../palette.ts';
import { extend } from '../terrain.ts';
import type { View } from './view.ts';

const TOOTH_WIDTH = 16;
/** The teeth stand this far above the surface that kills, and reach this far below it. */
const TIP = 9;
const ROOT = 11;
const SIDE = 90;

export const spikes: View<'spikes'> = ({ piece }, { picture }) => {
  const { x, y, width, height } = extend(piece.rect, picture);
  const teeth = Math.round(width / TOOTH_WIDTH);
  const pitch = width / teeth;
  const base = y + ROOT;

  return (pen, moment) => {
    pen
      .light(RED, 0)
      .fadeTo(RED, 0.17 + 0.05 * moment.pulse)
      .block(x, base - 40, width, 40);
    pen.ink(DARK).block(x, base, width, height - ROOT);
    drawHatching(pen.light(RED, 0.1), x, base, width, height - ROOT);
    pen.ink(RED).fadeTo(blend(RED, DARK, 0.5));
    for (let tooth = 0; tooth < teeth; tooth++) {
      const left = x + tooth * pitch;
      pen.wedge(left + pitch / 2, y - TIP, left + 1, left + pitch - 1, base);
    }
    pen.ink(RED, 0.8).box(x, base - 1, width, 2);
    pen
      .ink(RED, 0.45)
      .fadeTo(RED, 0)
      .box(x, base, 1.4, SIDE)
      .box(x + width - 1.4, base, 1.4, SIDE);
  };
};
