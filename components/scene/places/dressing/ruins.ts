import type { Drawing } from '../../print/atlas.ts';
import type { Brush } from '../../print/brush.ts';
import { STONE } from '../../terrain/stock/courses.ts';
import { glass, sign } from '../../terrain/stock/fittings.ts';
import { weeds } from '../../terrain/stock/props.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials, Palette } from '../place.ts';

/** A lamplit recess, with something standing in it. */
function niche(paintRelic: (brush: Brush, palette: Palette) => void): Fitting {
  return {
    width: 36,
    height: 46,
    isLit: true,
    paint(brush, palette) {
      brush.arch(1, 1, 34, 42, stone(palette, 0.24));
      brush.arch(5, 5, 26, 37, glass(brush, palette, true, 5, 52));
      brush.at(18, 42, 1, () => paintRelic(brush, palette));
      brush.rect(0, 42, 36, 3, stone(palette, 0.36));
    },
  };
}

const AMPHORA = niche((brush, { wall }) => {
  brush.ellipse(0, -12, 7, 9, wall);
  brush.polygon([-4, 0, -1, -5, -2, -22, -4, -27, 4, -27, 2, -22, 1, -5, 4, 0], wall);
  for (const x of [-4.5, 4.5]) brush.disc(x, -21, 3, wall, 1.2);
});

const HOURGLASS = niche((brush, palette) => {
  brush.line([-7, -1, 7, -27, -7, -27, 7, -1, -7, -1], palette.wall, 2);
  brush.polygon([-4, -2, 0, -8, 4, -2], lamplit(palette, 0.9));
  brush.polygon([-3, -21, 0, -16, 3, -21], lamplit(palette, 0.9));
});

/** A commit graph, cut in stone. */
const TABLET: Fitting = {
  width: 34,
  height: 46,
  paint(brush, palette) {
    brush.box(1, 2, 32, 42, [7, 7, 0, 0], stone(palette, 0.2));
    brush.line([9, 9, 9, 38], shadow(palette), 1.4);
    brush.line([9, 35, 15, 29, 15, 19, 9, 13], shadow(palette), 1.4);
    for (const [x, y] of [
      [9, 11],
      [15, 24],
      [9, 37],
    ]) {
      brush.disc(x, y, 2.6, shadow(palette));
      brush.line([20, y, brush.between(25, 29), y], shadow(palette), 1.6);
    }
  },
};

/** A frieze of square spirals. */
const MEANDER: Drawing = {
  width: 240,
  height: 28,
  paint(brush, palette) {
    brush.rect(-4, 9, 248, 18, shadow(palette));
    for (let x = -16; x < 244; x += 16) {
      const key = [
        x,
        24,
        x,
        12,
        x + 12,
        12,
        x + 12,
        20,
        x + 8,
        20,
        x + 8,
        16,
        x + 4,
        16,
        x + 4,
        24,
      ];
      brush.line([...key, x + 16, 24], stone(palette, 0.36), 1.4);
    }
  },
};

const OIL_LAMP: Drawing = {
  width: 64,
  height: 78,
  paint(brush, palette) {
    brush.glow(32, 30, 30, palette.lamp, 0.65);
    brush.disc(32, 31, 4.5, palette.moon);
    brush.box(21, 35, 22, 7, [0, 0, 7, 7], iron(palette));
    for (const foot of [22, 32, 42]) brush.line([32, 42, foot, 78], iron(palette), 1.6);
  },
};

const ARMILLARY: Drawing = {
  width: 40,
  height: 56,
  paint(brush, palette) {
    brush.disc(20, 18, 14, iron(palette), 1.6);
    brush.at(20, 18, 1, () =>
      brush.turned(-0.5, () => brush.box(-14, -4, 28, 8, 4, iron(palette), 1.2)),
    );
    brush.line([11, 1, 29, 35], iron(palette), 1.2);
    brush.line([20, 32, 20, 55, 12, 55, 28, 55], iron(palette), 2);
  },
};

export const RUINS: Materials = {
  courses: STONE,
  fittings: [AMPHORA, HOURGLASS, AMPHORA, HOURGLASS, TABLET],
  signs: ['HEAD~1', 'reflog', 'blame', 'v0.1'].map((word) => sign(word)),
  trim: MEANDER,
  props: [OIL_LAMP, weeds(), ARMILLARY, weeds()],
};
