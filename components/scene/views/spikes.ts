import { rect, type Rect } from '../../../src/game/geometry.ts';
import type { SpecOf } from '../../../src/game/mechanics/index.ts';
import { blend } from '../ink/colour.ts';
import { drawInked } from '../marks.ts';
import { DARK, RED, WHITE } from '../palette.ts';
import type { View } from './view.ts';

const TOOTH_WIDTH = 17;
/** The teeth stand this far above the surface that kills, and reach this far below it. */
const TIP = 10;
const ROOT = 11;
const GLARE = 40;
const SHINE = blend(RED, WHITE, 0.75);
const SHADE = blend(RED, DARK, 0.12);

/** The ground under the teeth, which is drawn with the rest of the ground. */
export function bedsOf(pieces: readonly SpecOf[]): Rect[] {
  return pieces
    .filter(({ kind, rect: { height } }) => kind === 'spikes' && height > ROOT)
    .map(({ rect: { x, y, width, height } }) => rect(x, y + ROOT, width, height - ROOT));
}

export const spikes: View<'spikes'> = ({ spec }) => {
  const { x, y, width, height } = spec.rect;
  const teeth = Math.max(1, Math.round(width / TOOTH_WIDTH));
  const pitch = width / teeth;
  const base = y + Math.min(ROOT, height) - 2;

  return (pen, clock) => {
    pen
      .ink(RED, 0)
      .fadeTo(RED, 0.3 + 0.08 * clock.pulse)
      .block(x, base - GLARE, width, GLARE);
    drawInked(pen, SHADE, x, base - 1, width, 4, 1);
    for (let tooth = 0; tooth < teeth; tooth++) {
      const left = x + tooth * pitch;
      const tip = left + pitch / 2;
      pen.ink(DARK).wedge(tip, y - TIP - 4.6, left - 1.4, left + pitch + 1.4, base - 1);
      pen
        .ink(SHINE)
        .fadeTo(RED)
        .wedge(tip, y - TIP, left + 0.4, left + pitch - 0.4, base);
      pen.ink(SHADE).wedge(tip, y - TIP + 1, tip + 1, left + pitch - 0.4, base);
    }
  };
};
