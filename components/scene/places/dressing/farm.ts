import type { Drawing } from '../../print/atlas.ts';
import { BOARDS } from '../../terrain/stock/courses.ts';
import { glass, sign } from '../../terrain/stock/fittings.ts';
import { weeds } from '../../terrain/stock/props.ts';
import { iron, shadow, stone } from '../../terrain/stock/tones.ts';
import type { Fitting, Materials } from '../place.ts';
import { angles, paintSpokes } from '../recipes/shapes.ts';

/** Its four panes are lit as XOR's truth table is, or the other way about. */
function casement(parity: number): Fitting {
  return {
    width: 50,
    height: 38,
    isLit: true,
    paint(brush, palette) {
      brush.rect(9, 1, 32, 33, stone(palette, 0.3));
      for (let pane = 0; pane < 4; pane++) {
        const [column, row] = [pane & 1, pane >> 1];
        const paint = glass(brush, palette, (column ^ row) === parity, -10, 30);
        brush.rect(11.5 + 14.5 * column, 3.5 + 15 * row, 12.5, 13, paint);
      }
      for (const x of [0, 42]) {
        brush.rect(x, 1, 8, 33, stone(palette, 0.2));
        for (let y = 5; y < 32; y += 4) brush.rect(x + 1.5, y, 5, 1.2, shadow(palette));
      }
      brush.rect(6, 34, 38, 3, stone(palette, 0.38));
    },
  };
}

const HATCH: Fitting = {
  width: 38,
  height: 38,
  paint(brush, palette) {
    const timber = stone(palette, 0.24);
    brush.rect(2, 2, 34, 34, shadow(palette));
    for (let x = 4; x < 34; x += 6.2) brush.rect(x, 3, 5, 32, stone(palette, 0.1));
    brush.line([3, 3, 35, 35, 35, 3, 3, 35, 3, 3, 35, 3], timber, 2.6);
    brush.line([3, 35, 35, 35], timber, 2.6);
  },
};

const CARTWHEEL: Fitting = {
  width: 40,
  height: 40,
  paint: (brush, palette) => brush.disc(20, 20, 19, shadow(palette)),
  rotor: {
    width: 36,
    height: 36,
    paint(brush, palette) {
      paintSpokes(brush, { x: 18, y: 18 }, angles(4), [0, 15], stone(palette, 0.34), 2.6);
      brush.disc(18, 18, 15.5, stone(palette, 0.34), 3);
    },
  },
};

const TURF: Drawing = {
  width: 240,
  height: 26,
  paint(brush) {
    for (const [green, longest] of [
      [0x1c3c38, 25],
      [0x346454, 16],
    ]) {
      brush.rect(-4, -4, 248, 12, green);
      for (let x = 0; x < 240; x += 5) {
        const tip = [x + brush.between(0, 5), brush.between(10, longest)];
        brush.polygon([x - 1, 7, ...tip, x + 6, 7], green);
      }
    }
  },
};

const FENCE: Drawing = {
  width: 78,
  height: 24,
  paint(brush, palette) {
    for (const x of [3, 39, 75]) brush.line([x, 2, x, 24], iron(palette), 2.4);
    brush.line([3, 7, 39, 19, 75, 7], iron(palette), 1.6);
    brush.line([3, 19, 39, 7, 75, 19], iron(palette), 1.6);
  },
};

const HOLLYHOCKS: Drawing = {
  width: 40,
  height: 52,
  paint(brush, palette) {
    for (const x of [8, 20, 31]) {
      const top = brush.between(3, 20);
      brush.line([x, 52, x + 2, top], iron(palette), 1.3);
      for (let y = top + 2, side = 1; y < 46; y += 5.5, side = -side)
        brush.ellipse(x + 1.5 + 2.4 * side, y, 3, 2.2, y < top + 18 ? 0x94787c : iron(palette));
    }
  },
};

export const FARM: Materials = {
  courses: BOARDS,
  fittings: [casement(1), casement(1), casement(0), HATCH, HATCH, CARTWHEEL],
  signs: ['a ^ b', '1^1=0', 'parity', '^='].map((word) => sign(word)),
  trim: TURF,
  props: [FENCE, HOLLYHOCKS, weeds(), FENCE],
};
