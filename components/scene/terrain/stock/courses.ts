import type { Palette } from '../../places/place.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil, type Brush } from '../../print/brush.ts';
import { shadow, stone } from './tones.ts';

const WIDTH = 240;
const HEIGHT = 160;

interface BlockPattern {
  /** The size of a block, which must divide 240 x 160 with an even number of rows. */
  width: number;
  height: number;
  /** Whether every other row is set half a block along. */
  isStaggered: boolean;
  /** The share of blocks that catch the light. */
  lit: number;
  detail?: (brush: Brush, palette: Palette, x: number, y: number) => void;
}

/** Rows of blocks, as a drawing that repeats in both directions. */
export function coursesOf({ width, height, isStaggered, lit, detail }: BlockPattern): Drawing {
  return {
    width: WIDTH,
    height: HEIGHT,
    paint(brush, palette) {
      brush.rect(-8, -8, WIDTH + 16, HEIGHT + 16, stone(palette, 0.035));
      for (let y = 0; y < HEIGHT; y += height) {
        brush.rect(-8, y, WIDTH + 16, 1, veil(shadow(palette), 0.6));
        const offset = isStaggered && (y / height) % 2 ? width / 2 : 0;
        for (let x = -offset; x < WIDTH - offset; x += width) {
          const face = stone(palette, brush.chance(lit) ? brush.between(0.09, 0.23) : 0.06);
          // A block that the edge cuts comes in again at the other side.
          for (const left of x < 0 ? [x, x + WIDTH] : [x]) {
            brush.rect(left + 1, y + 1.5, width - 2, height - 2, face);
            brush.rect(left + 1, y + 1.5, width - 2, 1, veil(palette.haze, 0.07));
            detail?.(brush, palette, left, y);
          }
        }
      }
    },
  };
}

export const BRICK = coursesOf({ width: 20, height: 8, isStaggered: true, lit: 0.42 });
export const STONE = coursesOf({ width: 40, height: 20, isStaggered: true, lit: 0.7 });
export const TILE = coursesOf({ width: 16, height: 16, isStaggered: false, lit: 0.5 });
export const BOARDS = coursesOf({ width: 80, height: 10, isStaggered: true, lit: 0.6 });

export const PANEL = coursesOf({
  width: 48,
  height: 40,
  isStaggered: false,
  lit: 0.6,
  detail(brush, palette, x, y) {
    for (const across of [5, 42]) {
      for (const down of [6, 34]) brush.rect(x + across, y + down, 1.5, 1.5, stone(palette, 0.3));
    }
  },
});
