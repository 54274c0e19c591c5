import { rect, type Rect } from '../../../src/game/geometry.ts';
import type { SpecOf } from '../../../src/game/mechanics/index.ts';
import { blend } from '../ink/colour.ts';
import { DARK, RED } from '../palette.ts';
import type { View } from './view.ts';

const TOOTH_WIDTH = 16;
/** The teeth stand this far above the surface that kills, and reach this far below it. */
const TIP = 9;
const ROOT = 11;
const GLARE = 34;

/** The ground under the teeth, which is drawn with the rest of the ground. */
export function bedsOf(pieces: readonly SpecOf[]): Rect[] {
  return pieces
    .filter(({ kind }) => kind === 'spikes')
    .map(({ rect: { x, y, width, height } }) => rect(x, y + ROOT, width, height - ROOT));
}

export const spikes: View<'spikes'> = ({ spec }) => {
  const { x, y, width } = spec.rect;
  const teeth = Math.round(width / TOOTH_WIDTH);
  const pitch = width / teeth;
  const base = y + ROOT;

  return (pen, clock) => {
    pen
      .light(RED, 0)
      .fadeTo(RED, 0.17 + 0.05 * clock.pulse)
      .block(x, base - GLARE, width, GLARE);
    pen.ink(RED).fadeTo(blend(RED, DARK, 0.5));
    for (let tooth = 0; tooth < teeth; tooth++) {
      const left = x + tooth * pitch;
      pen.wedge(left + pitch / 2, y - TIP, left + 1, left + pitch - 1, base);
    }
    pen.ink(blend(RED, DARK, 0.2)).box(x, base - 1, width, 4);
  };
};
