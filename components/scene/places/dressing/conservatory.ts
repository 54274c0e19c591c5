import { blend } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { coursesOf } from '../../terrain/stock/courses.ts';
import { FAN, glass, sign } from '../../terrain/stock/fittings.ts';
import { weeds } from '../../terrain/stock/props.ts';
import { iron, stone } from '../../terrain/stock/tones.ts';
import { ivy } from '../../terrain/stock/trims.ts';
import type { Fitting, Materials } from '../place.ts';
import { paintFern } from '../recipes/plants.ts';

const LEAF = 0x1c4c36;

/** A plant in a niche, against the light or in the dark. */
function niche(isLit: boolean): Fitting {
  return {
    width: 40,
    height: 46,
    isLit,
    paint(brush, palette) {
      const plant = isLit ? palette.wall : stone(palette, 0.34);
      brush.arch(1, 1, 38, 42, stone(palette, 0.2));
      brush.arch(4, 4, 32, 38, glass(brush, palette, isLit, 0, 52));
      paintFern(brush, { x: 20, y: 29 }, 17, plant);
      brush.polygon([14, 32, 26, 32, 24, 42, 16, 42], plant);
      brush.rect(0, 42, 40, 3, stone(palette, 0.3));
    },
  };
}

const TRELLIS: Fitting = {
  width: 40,
  height: 46,
  paint(brush, palette) {
    for (let x = -44; x < 40; x += 11) {
      brush.line([x, 0, x + 46, 46], stone(palette, 0.22), 1.2);
      brush.line([x + 46, 0, x, 46], stone(palette, 0.22), 1.2);
    }
    for (let leaf = 0; leaf < 14; leaf++) {
      const [x, y] = [20 + 10 * Math.sin(leaf * 0.7) + brush.between(-4, 4), 43 - 3 * leaf];
      brush.ellipse(x, y, 4.2, 2.3, leaf % 5 === 4 ? 0x8c5c50 : 0x2a5c3a, brush.between(-1, 1));
    }
  },
};

const FERN: Drawing = {
  width: 76,
  height: 40,
  paint: (brush) => paintFern(brush, { x: 38, y: 40 }, 36, LEAF),
};

const LILIES: Drawing = {
  width: 44,
  height: 42,
  paint(brush, palette) {
    for (const lean of [-14, -5, 4, 14]) {
      const top = brush.between(5, 18);
      brush.line([22 + lean / 4, 42, 22 + lean / 2, 26, 22 + lean, top], iron(palette), 1.3);
      brush.ellipse(22 + lean, top, 2.4, 4.4, blend(LEAF, 0xf0b49c, 0.55), lean / 20);
    }
  },
};

export const CONSERVATORY: Materials = {
  courses: coursesOf({ width: 24, height: 10, isStaggered: true, lit: 0.5 }),
  fittings: [niche(true), niche(false), TRELLIS, TRELLIS, FAN],
  signs: ['fork', 'HEAD', 'graft', 'prune'].map((word) => sign(word)),
  trim: ivy([0x245434, 0x346c3e, 0x4c8848]),
  props: [FERN, weeds(LEAF), LILIES, weeds(LEAF)],
};
