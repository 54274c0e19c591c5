import { bottom, type Rect } from '../../../src/game/geometry.ts';
import { clamp } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';

/** Gradients are set at the corners of a grid. Its cells are wide, as a short row of pixels is dear. */
const CELL_WIDTH = 160;
const CELL_HEIGHT = 80;

export type Shade = (x: number, y: number) => Colour;

/**
 * How far down each column of the picture is still unfilled. The backdrop is filled from front to
 * back, each part only where it shows, so that no pixel is paid for twice. All is in whole px.
 */
export class Horizon {
  readonly #left: number;
  readonly #heights: Int16Array;

  constructor(picture: Rect) {
    this.#left = picture.x;
    this.#heights = new Int16Array(picture.width).fill(bottom(picture));
  }

  at(x: number): number {
    return this.#heights[clamp(Math.floor(x) - this.#left, 0, this.#heights.length - 1)];
  }

  /** Counts all below `top`, between two columns, as filled. */
  raise(from: number, to: number, top: number): void {
    const end = Math.min(to - this.#left, this.#heights.length);
    for (let column = Math.max(from - this.#left, 0); column < end; column++) {
      if (this.#heights[column] > top) this.#heights[column] = top;
    }
  }

  /** Shades what is still unfilled below `top`, between two columns. */
  fill(pen: Pen, shade: Shade, from: number, to: number, top: number): void {
    const heights = this.#heights;
    const left = this.#left;
    const end = Math.min(to, left + heights.length);
    for (let y = top, hasMore = true; hasMore; y = nextLine(y, CELL_HEIGHT)) {
      const rowFoot = nextLine(y, CELL_HEIGHT);
      hasMore = false;
      for (let x = Math.max(from, left), next = x; x < end; x = next) {
        const foot = Math.min(heights[x - left], rowFoot);
        const limit = Math.min(nextLine(x, CELL_WIDTH), end);
        while (next < limit && Math.min(heights[next - left], rowFoot) === foot) next++;
        if (foot <= y) continue;
        hasMore = true;
        pen.ink(shade(x, y)).corner(x, y).ink(shade(next, y)).corner(next, y);
        pen.ink(shade(next, foot)).corner(next, foot).ink(shade(x, foot)).corner(x, foot);
      }
    }
    this.raise(from, to, top);
  }
}

function nextLine(after: number, pitch: number): number {
  return (Math.floor(after / pitch) + 1) * pitch;
}
