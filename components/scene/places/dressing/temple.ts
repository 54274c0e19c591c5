import { blend } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { sag } from '../../print/paths.ts';
import { BOARDS } from '../../terrain/stock/courses.ts';
import { glass, ROUND_LIT, sign } from '../../terrain/stock/fittings.ts';
import { iron, lamplit, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';

function screen(isLit: boolean): Fitting {
  return {
    width: 46,
    height: 42,
    isLit,
    paint(brush, palette) {
      brush.rect(1, 2, 44, 39, stone(palette, 0.24));
      brush.rect(4, 5, 38, 33, glass(brush, palette, isLit, 0, 46));
      for (let x = 10.3; x < 40; x += 6.35)
        brush.line([x, 5, x, 38], palette.wall, x > 22 && x < 24 ? 2.4 : 1);
      for (let y = 13; y < 36; y += 8.3) brush.line([4, y, 42, y], palette.wall, 1);
      brush.rect(0, 0, 46, 3, stone(palette, 0.38));
    },
  };
}

const PAPER_LANTERN: Fitting = {
  width: 26,
  height: 42,
  isLit: true,
  paint(brush, palette) {
    brush.line([13, 0, 13, 41], stone(palette, 0.36), 1.2);
    brush.ellipse(13, 20, 10, 13, blend(lamplit(palette, 0.6), 0x8c3040, 0.4));
    brush.glow(13, 20, 11, palette.lamp, 0.6);
    for (let y = 12; y < 30; y += 4) brush.line(sag(4, y, 22, y, 1.5), lamplit(palette, 0.26), 0.7);
    brush.rects([8, 6, 8, 31], 10, 3, shadow(palette));
  },
};

/** The round ends of roof tiles, with petals caught on them. */
const EAVES: Drawing = {
  width: 240,
  height: 26,
  paint(brush, palette) {
    brush.rect(-4, 4, 248, 15, shadow(palette));
    for (let x = 6; x < 240; x += 12) {
      brush.rect(
        x - 3.5,
        3,
        7,
        12,
        brush.across(x - 3.5, x + 3.5, stone(palette, 0.5), stone(palette, 0.2)),
      );
      brush.disc(x, 16, 4.2, stone(palette, 0.42));
      brush.disc(x, 16, 1.8, palette.wall);
    }
    for (let petal = 0; petal < 22; petal++)
      brush.ellipse(
        brush.between(4, 236),
        brush.between(5, 13),
        2.6,
        1.4,
        0xb8709c,
        brush.between(-1, 1),
      );
  },
};

const STONE_LANTERN: Drawing = {
  width: 60,
  height: 58,
  paint(brush, palette) {
    brush.glow(30, 28, 28, palette.lamp, 0.6);
    brush.polygon(
      [23, 58, 27.5, 52, 27.5, 37, 22, 33, 38, 33, 32.5, 37, 32.5, 52, 37, 58],
      iron(palette),
    );
    brush.rect(24.5, 22, 11, 11, iron(palette));
    brush.rect(27, 25, 6, 6.5, palette.lamp);
    brush.polygon(
      [...sag(17, 21, 30, 12, 3), ...sag(30, 12, 43, 21, 3), 38, 24, 22, 24],
      iron(palette),
    );
  },
};

const BAMBOO: Drawing = {
  width: 56,
  height: 88,
  paint(brush, palette) {
    for (const [x, top] of [
      [20, 22],
      [28, 6],
      [35, 34],
    ]) {
      brush.line([x, 88, x + (x - 28) / 2, top], iron(palette), 1.8);
      for (let y = top; y < 62; y += 9) {
        const side = brush.pick([-1, 1]);
        brush.ellipse(
          x + (x - 28) / 3 + 7 * side,
          y + 1,
          8,
          1.6,
          iron(palette),
          side * brush.between(-0.4, 0.6),
        );
      }
    }
  },
};

export const TEMPLE: Materials = {
  courses: BOARDS,
  fittings: [...[true, false, false].map(screen), PAPER_LANTERN, ROUND_LIT],
  signs: ['pick', 'patch', 'apply'].map((word) => sign(word)),
  trim: EAVES,
  props: [STONE_LANTERN, BAMBOO],
};
