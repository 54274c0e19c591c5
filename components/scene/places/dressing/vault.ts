import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { sag } from '../../print/paths.ts';
import { coursesOf } from '../../terrain/stock/courses.ts';
import { glass, sign } from '../../terrain/stock/fittings.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';
import { angles, paintSpokes } from '../recipes/shapes.ts';

const MARBLE = coursesOf({
  width: 60,
  height: 40,
  isStaggered: true,
  lit: 0.6,
  detail(brush, palette, x, y) {
    brush.box(x + 5, y + 5.5, 50, 30, 1, veil(shadow(palette), 0.45), 1);
  },
});

const DRAWERS: Fitting = {
  width: 44,
  height: 40,
  paint(brush, palette) {
    brush.box(0, 0, 44, 40, 2, shadow(palette));
    for (const y of [2, 14.5, 27]) {
      for (const x of [2, 23]) {
        brush.rect(x, y, 19, 11, stone(palette, brush.between(0.16, 0.34)));
        brush.rect(x + 6, y + 5, 7, 1.5, lamplit(palette, 0.5));
      }
    }
  },
};

const SAFE: Fitting = {
  width: 40,
  height: 40,
  paint(brush, palette) {
    brush.disc(20, 20, 19, shadow(palette));
    brush.disc(20, 20, 17, stone(palette, 0.16));
    paintSpokes(brush, { x: 20, y: 20 }, angles(16), [14, 16.5], stone(palette, 0.42), 1.2);
  },
  rotor: {
    width: 24,
    height: 24,
    paint(brush, palette) {
      paintSpokes(brush, { x: 12, y: 12 }, angles(3), [0, 10], stone(palette, 0.5), 2.4);
      brush.disc(12, 12, 6.5, stone(palette, 0.42), 1.6);
    },
  },
};

const TELLER: Fitting = {
  width: 36,
  height: 46,
  isLit: true,
  paint(brush, palette) {
    brush.arch(1, 1, 34, 42, stone(palette, 0.24));
    brush.arch(4, 4, 28, 38, glass(brush, palette, true, 4, 50));
    for (let x = 8; x < 30; x += 5) brush.line([x, 5, x, 33], palette.wall, 1.6);
    for (const y of [17, 33]) brush.line([4, y, 32, y], palette.wall, 1.6);
    brush.rect(0, 42, 36, 3, stone(palette, 0.36));
  },
};

/** A meander, inlaid in brass. */
const FRIEZE: Drawing = {
  width: 144,
  height: 27,
  paint(brush, palette) {
    brush.rect(-4, 10, 152, 16, shadow(palette));
    for (let x = -16; x < 160; x += 16) {
      const key = [
        x,
        22.5,
        x,
        13.5,
        x + 11,
        13.5,
        x + 11,
        18,
        x + 5,
        18,
        x + 5,
        22.5,
        x + 16,
        22.5,
      ];
      brush.line(key, stone(palette, 0.46), 1.3);
    }
  },
};

const ROPE: Drawing = {
  width: 78,
  height: 26,
  paint(brush, palette) {
    for (const x of [4, 39, 74]) {
      if (x < 74) brush.line(sag(x, 8, x + 35, 8, 9), 0x5c2c28, 2);
      brush.line([x, 26, x, 5], iron(palette), 2);
      brush.disc(x, 4, 2.6, stone(palette, 0.8));
    }
  },
};

const STANDARD_LAMP: Drawing = {
  width: 64,
  height: 96,
  paint(brush, palette) {
    brush.glow(32, 30, 31, palette.lamp, 0.6);
    brush.line([32, 96, 32, 30], iron(palette), 2.4);
    brush.line(sag(21, 34, 43, 34, 9), iron(palette), 1.8);
    brush.polygon([25, 96, 32, 86, 39, 96], iron(palette));
    for (const x of [21, 32, 43]) brush.disc(x, x === 32 ? 24 : 31, 3.4, lamplit(palette, 0.9));
  },
};

export const VAULT: Materials = {
  courses: MARBLE,
  fittings: [DRAWERS, DRAWERS, DRAWERS, TELLER, TELLER, SAFE],
  signs: ['move', '&mut', 'drop', 'Box'].map((word) => sign(word)),
  trim: FRIEZE,
  props: [ROPE, STANDARD_LAMP, ROPE],
};
