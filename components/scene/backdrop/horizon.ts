import { bottom, right, type Rect } from '../../../src/game/geometry.ts';
import { clamp } from '../curves.ts';

/**
 * How far down each column of the picture can still be seen. The city is laid out from front to
 * back against this, so that what is hidden is left out. All is in whole px.
 */
export class Horizon {
  readonly #left: number;
  readonly #heights: Int16Array;

  /** Starts at the ground: the solids that stand, on each other, on the foot of the picture. */
  constructor(picture: Rect, solids: readonly Rect[]) {
    this.#left = picture.x;
    this.#heights = new Int16Array(picture.width).fill(bottom(picture));
    for (const solid of solids.toSorted((a, b) => bottom(b) - bottom(a))) {
      const columns = this.#between(solid.x, right(solid));
      for (let column = 0; column < columns.length; column++) {
        if (columns[column] <= bottom(solid)) columns[column] = Math.min(columns[column], solid.y);
      }
    }
  }

  at(x: number): number {
    return this.#heights[clamp(Math.floor(x) - this.#left, 0, this.#heights.length - 1)];
  }

  /** Stands a wall behind all that is there. Returns the lowest that any of it can be seen. */
  raise(from: number, to: number, top: number): number {
    const columns = this.#between(from, to);
    let foot = top;
    for (let column = 0; column < columns.length; column++) {
      if (columns[column] <= top) continue;
      foot = Math.max(foot, columns[column]);
      columns[column] = top;
    }
    return foot;
  }

  #between(from: number, to: number): Int16Array {
    return this.#heights.subarray(Math.max(from - this.#left, 0), Math.max(to - this.#left, 0));
  }
}
