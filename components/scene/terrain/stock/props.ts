import type { Colour } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { sag } from '../../print/paths.ts';
import { iron } from './tones.ts';

export const RAILING: Drawing = {
  width: 74,
  height: 19,
  paint(brush, palette) {
    for (let x = 2; x < 74; x += 14) {
      brush.line([x, 19, x, 2], iron(palette), 1.8);
      if (x < 70) brush.line(sag(x, 4, x + 14, 4, 4), iron(palette), 1);
    }
  },
};

export const STREET_LAMP: Drawing = {
  width: 84,
  height: 112,
  paint(brush, palette) {
    const beam = brush.down(40, 112, veil(palette.lamp, 0.32), veil(palette.lamp, 0.03));
    brush.polygon([39, 40, 45, 40, 82, 112, 2, 112], beam);
    brush.line([24, 112, ...sag(24, 32, 42, 32, -9)], iron(palette), 2.6);
    brush.rect(21.5, 98, 5, 14, iron(palette));
    brush.glow(42, 40, 36, palette.lamp, 0.75);
    brush.arch(35, 31, 14, 8, iron(palette));
    brush.ellipse(42, 40, 4, 2, palette.moon);
  },
};

export const AERIAL: Drawing = {
  width: 30,
  height: 54,
  paint(brush, palette) {
    brush.line([15, 54, 15, 2], iron(palette), 1.6);
    for (const bar of [0, 1, 2]) {
      const [reach, y] = [6 + 3.5 * bar, 7 + 7 * bar];
      brush.line([15 - reach, y + 1.5, 15 + reach, y - 1.5], iron(palette), 1.2);
    }
    brush.line([4, 54, 15, 32, 26, 54], iron(palette), 0.8);
  },
};

/** In the `iron` tone unless it is given a colour. */
export function weeds(colour?: Colour): Drawing {
  return {
    width: 52,
    height: 14,
    paint(brush, palette) {
      for (let x = 5; x < 46; x += brush.chance(0.2) ? 12 : 2.5) {
        const tip = [x + brush.between(-4, 5), brush.between(0, 9)];
        brush.polygon([x - 1.4, 15, ...tip, x + 1.6, 15], colour ?? iron(palette));
      }
    },
  };
}
