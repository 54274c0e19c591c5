import type { Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Drawing } from '../../print/atlas.ts';
import { sag, trace } from '../../print/paths.ts';
import { lamplit, shadow } from './tones.ts';

/** A string of bulbs. */
export const FESTOON: Drawing = {
  width: 250,
  height: 54,
  paint(brush, palette) {
    for (const [from, to, droop] of [
      [0, 135, 20],
      [135, 250, 14],
    ]) {
      const cable = sag(from, 17, to, 17, droop);
      brush.line(cable, shadow(palette), 1.8);
      for (let at = 4; at < cable.length - 4; at += 6) {
        brush.glow(cable[at], cable[at + 1] + 3, 13, palette.lamp, 0.4);
        brush.disc(cable[at], cable[at + 1] + 3, 1.6, lamplit(palette, 0.85));
      }
    }
  },
};

export const SNOW: Drawing = {
  width: 240,
  height: 28,
  paint(brush, { top, haze }) {
    for (let x = 6; x < 232; x += brush.between(9, 34)) {
      brush.polygon([x, 7, x + 4, 7, x + 2, brush.between(14, 27)], haze);
    }
    const lip = trace(60, (share) => [
      244 - 248 * share,
      8 + 2.5 * Math.sin(3 * TURN * share) + 1.5 * Math.sin(8 * TURN * share),
    ]);
    brush.polygon([-4, -4, 244, -4, ...lip], brush.down(0, 14, top, haze));
  },
};

export function ivy(leaves: readonly Colour[]): Drawing {
  return {
    width: 260,
    height: 52,
    paint(brush) {
      for (let x = 9; x < 250; x += brush.between(12, 44)) {
        const length = brush.between(1, 7);
        for (let leaf = 0; leaf < length; leaf++) {
          const side = leaf % 2 ? 1 : -1;
          brush.ellipse(x + 3 * side, 8 + 6 * leaf, 4.6, 2.6, brush.pick(leaves), -0.7 * side);
        }
      }
    },
  };
}
