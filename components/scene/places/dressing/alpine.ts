import { blend } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { sag } from '../../print/paths.ts';
import { STONE } from '../../terrain/stock/courses.ts';
import { glass, ROUND_DARK, sign } from '../../terrain/stock/fittings.ts';
import { iron, shadow, stone } from '../../terrain/stock/tones.ts';
import { SNOW } from '../../terrain/stock/trims.ts';
import type { Fitting, Materials } from '../place.ts';
import { paintPine } from '../recipes/plants.ts';

function shutteredWindow(isLit: boolean): Fitting {
  return {
    width: 50,
    height: 42,
    isLit,
    paint(brush, palette) {
      brush.rect(12, 8, 26, 29, shadow(palette));
      brush.rect(14, 10, 22, 26, glass(brush, palette, isLit, 4, 34));
      brush.line([25, 10, 25, 36], palette.wall, 2);
      brush.line([14, 21, 36, 21], palette.wall, 2);
      for (const x of [2, 39]) {
        brush.rect(x, 9, 9, 27, stone(palette, 0.2));
        brush.line([x + 1, 14, x + 8, 14, x + 1, 31, x + 8, 31], shadow(palette), 1);
      }
      brush.line([9, 8, 25, 2, 41, 8], stone(palette, 0.42), 2.6);
      brush.polygon(sag(9, 39, 41, 39, -5), stone(palette, 0.5));
    },
  };
}

const WOODPILE: Fitting = {
  width: 44,
  height: 40,
  paint(brush, palette) {
    brush.arch(1, 1, 42, 38, shadow(palette));
    for (let row = 0; row < 3; row++) {
      for (let log = 0; log < 4 - row; log++) {
        const [x, y] = [8.5 + 9 * log + 4.5 * row, 34 - 8 * row];
        brush.disc(x, y, 4, blend(palette.wall, palette.lamp, brush.between(0.16, 0.3)));
        brush.disc(x, y, 1.8, palette.wall, 0.7);
      }
    }
    brush.arch(1, 1, 42, 38, stone(palette, 0.2), 2);
  },
};

const SAPLINGS: Drawing = {
  width: 52,
  height: 50,
  paint(brush, palette) {
    const snow = blend(palette.near, palette.haze, 0.6);
    paintPine(brush, 16, 50, 48, iron(palette), snow);
    paintPine(brush, 40, 50, 30, iron(palette), snow);
  },
};

const FENCE: Drawing = {
  width: 70,
  height: 22,
  paint(brush, palette) {
    for (let x = 4; x < 68; x += 7.5)
      brush.line([x, 22, x + brush.between(-2, 2), brush.between(2, 8)], iron(palette), 2);
    for (const y of [10, 16]) brush.line(sag(2, y, 68, y, 2), iron(palette), 0.9);
  },
};

const WAY_LAMP: Drawing = {
  width: 64,
  height: 84,
  paint(brush, palette) {
    brush.glow(34, 31, 30, palette.lamp, 0.7);
    brush.line([20, 84, 20, 14, 20, 18, 36, 18, 34, 18, 34, 26], iron(palette), 2.2);
    brush.box(30, 26, 8, 10, 2, palette.lamp);
    brush.polygon([27, 27, 34, 21, 41, 27], iron(palette));
  },
};

export const ALPINE: Materials = {
  courses: STONE,
  fittings: [...[true, true, false].map(shutteredWindow), WOODPILE, ROUND_DARK],
  signs: ['const', 'static', 'frozen'].map((word) => sign(word)),
  trim: SNOW,
  props: [SAPLINGS, FENCE, WAY_LAMP, FENCE],
};
