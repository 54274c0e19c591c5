import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { TILE } from '../../terrain/stock/courses.ts';
import { glass, sign, VENT } from '../../terrain/stock/fittings.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';
import { angles, paintSpokes } from '../recipes/shapes.ts';

const TIMETABLE: Fitting = {
  width: 40,
  height: 44,
  isLit: true,
  paint(brush, palette) {
    brush.box(1, 1, 38, 42, 2, stone(palette, 0.34));
    brush.rect(4, 4, 32, 36, shadow(palette));
    for (let y = 8; y < 38; y += 5) {
      brush.rect(7, y, 6, 2, lamplit(palette, 0.6));
      brush.rect(16, y, brush.between(8, 17), 2, lamplit(palette, 0.34));
    }
  },
};

const FANLIGHT: Fitting = {
  width: 48,
  height: 34,
  isLit: true,
  paint(brush, palette) {
    brush.arch(1, 1, 46, 30, stone(palette, 0.3));
    brush.arch(4, 4, 40, 26, glass(brush, palette, true, 4, 44));
    paintSpokes(brush, { x: 24, y: 25 }, [0, ...angles(12).slice(6)], [7, 20], palette.wall, 1.6);
    brush.arc(24, 25, 7, Math.PI, 0, palette.wall, 1.6);
    brush.rect(0, 30, 48, 3, stone(palette, 0.42));
  },
};

const DRAIN: Fitting = {
  width: 26,
  height: 48,
  paint(brush, palette) {
    brush.disc(13, 13, 11, shadow(palette));
    brush.disc(13, 13, 11, stone(palette, 0.36), 3);
    for (const x of [9, 13, 17]) {
      brush.line([x, 4, x, 22], stone(palette, 0.26), 1.4);
      brush.rect(
        x - 1,
        21,
        2,
        27,
        brush.down(21, brush.between(38, 48), stone(palette, 0.7), veil(palette.haze, 0)),
      );
    }
  },
};

/** A band of chequered tiles, with weed that the flood left. */
const MOSAIC: Drawing = {
  width: 240,
  height: 40,
  paint(brush, palette) {
    brush.rect(-4, 10, 248, 13, shadow(palette));
    for (let tile = 0; tile < 40; tile++)
      brush.rect(6 * tile, tile % 2 ? 11 : 16.5, 5.5, 5, stone(palette, 0.44));
    for (let x = 8; x < 230; x += brush.pick([3, 4, 4, 44]))
      brush.polygon(
        [x - 2, 4, x + 3, 4, x + brush.between(-1, 2), brush.between(16, 39)],
        0x16504c,
      );
  },
};

const BENCH: Drawing = {
  width: 52,
  height: 24,
  paint(brush, palette) {
    for (const y of [3, 8, 15]) brush.line([3, y, 49, y], iron(palette), 2);
    for (const x of [8, 44]) brush.line([x, 2, x, 24], iron(palette), 1.8);
  },
};

const PLATFORM_LAMP: Drawing = {
  width: 76,
  height: 104,
  paint(brush, palette) {
    brush.line([38, 104, 38, 14], iron(palette), 2.4);
    for (const x of [26, 50]) {
      brush.glow(x, 28, 26, palette.lamp, 0.6);
      brush.arc((x + 38) / 2, 22, 6, Math.PI, 0, iron(palette), 1.8);
      brush.disc(x, 27, 4, palette.moon);
    }
  },
};

export const STATION: Materials = {
  courses: TILE,
  fittings: [FANLIGHT, FANLIGHT, TIMETABLE, DRAIN, DRAIN, VENT],
  signs: ['c0ffee', 'facade', 'decade'].map((word) => sign(word)),
  trim: MOSAIC,
  props: [BENCH, PLATFORM_LAMP],
};
