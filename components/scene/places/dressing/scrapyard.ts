import { blend } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { coursesOf } from '../../terrain/stock/courses.ts';
import { FAN, glass, sign, SQUARE_LIT, VENT } from '../../terrain/stock/fittings.ts';
import { AERIAL, STREET_LAMP, weeds } from '../../terrain/stock/props.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';

const RUST = 0x6c3420;

const CORRUGATED = coursesOf({
  width: 60,
  height: 80,
  isStaggered: true,
  lit: 0.7,
  detail(brush, palette, x, y) {
    for (let rib = 4; rib < 58; rib += 6)
      brush.rect(x + rib, y + 2, 2, 77, veil(shadow(palette), 0.5));
    brush.rect(x + 1, y + 50, 58, 29, brush.down(y + 50, y + 79, veil(RUST, 0), veil(RUST, 0.3)));
    brush.rects([x + 7, y + 6, x + 31, y + 6, x + 55, y + 6], 1.6, 1.6, stone(palette, 0.36));
  },
});

const BOARDED: Fitting = {
  width: 42,
  height: 40,
  isLit: true,
  paint(brush, palette) {
    brush.rect(3, 2, 36, 35, stone(palette, 0.2));
    brush.rect(6, 5, 30, 29, glass(brush, palette, true, 5, 34));
    for (const ends of [
      [3, 9, 39, 14],
      [3, 28, 39, 21],
    ]) {
      brush.line(ends, shadow(palette), 7);
      brush.line(ends, stone(palette, 0.26), 5);
    }
  },
};

const FURNACE: Fitting = {
  width: 44,
  height: 40,
  isLit: true,
  paint(brush, palette) {
    brush.box(1, 2, 42, 36, [14, 14, 2, 2], stone(palette, 0.24));
    const fire = brush.down(8, 33, shadow(palette), blend(RUST, palette.lamp, 0.55));
    brush.box(6, 7, 32, 26, [10, 10, 0, 0], fire);
    for (let x = 11; x < 36; x += 5.5) brush.line([x, 7, x, 33], palette.wall, 2);
  },
};

/** Worn warning stripes, which weep rust. */
const STRIPES: Drawing = {
  width: 240,
  height: 44,
  paint(brush, palette) {
    brush.rect(-4, 4, 248, 10, shadow(palette));
    for (let x = -20; x < 250; x += 20)
      brush.polygon([x + 8, 4, x + 18, 4, x + 10, 13, x, 13], lamplit(palette, 0.36));
    for (let x = 6; x < 232; x += brush.between(9, 36)) {
      const stain = brush.down(14, brush.between(24, 44), veil(RUST, 0.7), veil(RUST, 0));
      brush.rect(x, 14, brush.between(1.5, 5), 30, stain);
    }
  },
};

const CHAIN_LINK: Drawing = {
  width: 84,
  height: 46,
  paint(brush, palette) {
    for (let x = 2; x < 82; x += 8) {
      for (let y = 10; y < 44; y += 8) {
        if (x > 56 && y < x - 48) continue;
        brush.line([x, y + 4, x + 4, y, x + 8, y + 4, x + 4, y + 8, x, y + 4], iron(palette), 0.7);
      }
    }
    for (const x of [2, 42, 80]) brush.line([x, 46, x, 7, x + 3, 1], iron(palette), 1.8);
  },
};

export const SCRAPYARD: Materials = {
  courses: CORRUGATED,
  fittings: [BOARDED, BOARDED, FURNACE, SQUARE_LIT, FAN, FAN, VENT],
  signs: ['free()', 'drop', 'mark', 'sweep', 'null'].map((word) => sign(word)),
  trim: STRIPES,
  props: [CHAIN_LINK, weeds(), STREET_LAMP, AERIAL],
};
