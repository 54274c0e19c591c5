import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { sag } from '../../print/paths.ts';
import { STONE } from '../../terrain/stock/courses.ts';
import { ROUND_DARK, ROUND_LIT, sign, VENT } from '../../terrain/stock/fittings.ts';
import { RAILING, STREET_LAMP } from '../../terrain/stock/props.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';
import { angles } from '../recipes/shapes.ts';

const LIFEBUOY: Fitting = {
  width: 38,
  height: 38,
  paint(brush, palette) {
    brush.disc(19, 20, 15.5, stone(palette, 0.26), 1);
    brush.disc(19, 20, 11, stone(palette, 0.42), 6.5);
    for (const angle of angles(4)) brush.arc(19, 20, 11, angle + 0.7, angle + 0.9, 0x5c3440, 6.5);
    brush.line([19, 1, 19, 7], stone(palette, 0.3), 2);
  },
};

const ANCHOR: Fitting = {
  width: 36,
  height: 44,
  paint(brush, palette) {
    const steel = stone(palette, 0.32);
    brush.disc(18, 6, 3.6, steel, 2);
    brush.line([18, 10, 18, 40], steel, 3);
    brush.line([11, 15, 25, 15], steel, 2.4);
    brush.arc(18, 26, 14, 0.25, Math.PI - 0.25, steel, 3);
    for (const side of [-1, 1])
      brush.at(18, 0, side, () => brush.polygon([9, 31, 16, 24, 17, 34], steel));
  },
};

/** A rope, looped from ring to ring, on stone that the spray has streaked. */
const MOORING_ROPE: Drawing = {
  width: 240,
  height: 46,
  paint(brush, palette) {
    for (let x = 6; x < 232; x += brush.between(8, 30)) {
      const wet = brush.down(12, brush.between(26, 46), veil(0x2c5450, 0.5), veil(0x2c5450, 0));
      brush.rect(x, 12, brush.between(2, 6), 34, wet);
    }
    for (const x of [-40, 40, 120, 200]) {
      brush.line(sag(x, 19, x + 80, 19, 11), shadow(palette), 4.4);
      brush.line(sag(x, 19, x + 80, 19, 11), lamplit(palette, 0.3), 2.2);
      brush.disc(x, 17, 3.6, stone(palette, 0.45), 1.6);
    }
  },
};

const SIGNAL_MAST: Drawing = {
  width: 60,
  height: 88,
  paint(brush, palette) {
    brush.line([14, 88, 14, 2], iron(palette), 2);
    brush.line([14, 5, 58, 88], iron(palette), 0.8);
    for (let flag = 0; flag < 5; flag++) {
      const [x, y] = [17 + 6.4 * flag, 11 + 12 * flag];
      brush.polygon([x, y, x + 13, y + 1, x + 4.4, y + 8.4], flag % 2 ? palette.haze : 0x8a5860);
    }
  },
};

export const HARBOUR: Materials = {
  courses: STONE,
  fittings: [ROUND_LIT, ROUND_LIT, ROUND_LIT, ROUND_DARK, LIFEBUOY, ANCHOR, VENT],
  signs: ['unsafe', 'extern', 'pub', 'FFI'].map((word) => sign(word)),
  trim: MOORING_ROPE,
  props: [RAILING, STREET_LAMP, RAILING, SIGNAL_MAST],
};
