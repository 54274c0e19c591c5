import { bottom, overlap, rect, right, UNITS_PER_PX } from './geometry.ts';
import type { Point, Rect, Size } from './geometry.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from './runner-box.ts';

/** The first `count` items are the list. Emptying an array would free its memory on every tick. */
export interface RectList {
  readonly items: Rect[];
  count: number;
}

/** Terrain, or a piece that is solid at times. */
export interface Solid {
  /** All that it can ever cover. */
  readonly reach: Rect;
  /** What a piece covers now. Terrain has none, and covers its reach. */
  readonly shape: (() => Rect | undefined) | undefined;
  readonly isRecorded: boolean;
}

const WALL = 100;
/** The stage is cut into squares this many px wide, as a power of two. */
const SQUARE_SHIFT = 6;
/** In px: more than a runner's longest step plus its slip round a corner. */
const RUNNER_MARGIN = 24;
/** In px: each square lists the solids that an area this large could meet, if it starts there. */
const SPAN = RUNNER_HEIGHT + 2 * RUNNER_MARGIN;

export function terrain(area: Rect): Solid {
  return { reach: area, shape: undefined, isRecorded: false };
}

/** At the sides and the top. The bottom is open. */
export function wallsOf({ width, height }: Size): Rect[] {
  return [
    rect(-WALL, 0, WALL, height + WALL),
    rect(width, 0, WALL, height + WALL),
    rect(-WALL, -WALL, width + 2 * WALL, WALL),
  ];
}

/** Finds the solids in an area without visiting the rest, in stage order, which collision needs. */
export class Solids {
  readonly #all: readonly Solid[];
  readonly #lastColumn: number;
  readonly #lastRow: number;
  /** Each square's list is made when it is first asked for. */
  readonly #squares: (readonly Solid[] | undefined)[];
  readonly #found: RectList = { items: [], count: 0 };
  readonly #area = rect(0, 0, 0, 0);

  constructor(size: Size, solids: readonly Solid[]) {
    this.#all = solids;
    this.#lastColumn = size.width >> SQUARE_SHIFT;
    this.#lastRow = size.height >> SQUARE_SHIFT;
    this.#squares = Array.from({ length: (this.#lastColumn + 1) * (this.#lastRow + 1) });
  }

  /** The shapes that overlap an area, less `own`. The list is good until the next call. */
  within(area: Rect, own?: Rect, onlyRecorded = false): RectList {
    const found = this.#found;
    found.count = 0;
    for (const solid of this.#near(area)) {
      if ((onlyRecorded && !solid.isRecorded) || !overlap(solid.reach, area)) continue;
      const shape = solid.shape ? solid.shape() : solid.reach;
      if (shape && shape !== own && overlap(shape, area)) found.items[found.count++] = shape;
    }
    return found;
  }

  blocks(area: Rect, own?: Rect): boolean {
    return this.within(area, own).count > 0;
  }

  /** All that a runner could meet in one tick. */
  around(runner: Point): RectList {
    const area = this.#area;
    area.x = ((runner.x / UNITS_PER_PX) | 0) - RUNNER_MARGIN;
    area.y = ((runner.y / UNITS_PER_PX) | 0) - RUNNER_MARGIN;
    area.width = RUNNER_WIDTH + 2 * RUNNER_MARGIN;
    area.height = SPAN;
    return this.within(area);
  }

  #near(area: Rect): readonly Solid[] {
    if (area.width > SPAN || area.height > SPAN) return this.#all;
    const column = Math.min(Math.max(area.x >> SQUARE_SHIFT, 0), this.#lastColumn);
    const row = Math.min(Math.max(area.y >> SQUARE_SHIFT, 0), this.#lastRow);
    return (this.#squares[row * (this.#lastColumn + 1) + column] ??= this.#listFor(column, row));
  }

  /** The squares on an edge stand for all that lies beyond it. */
  #listFor(column: number, row: number): Solid[] {
    const length = (1 << SQUARE_SHIFT) + SPAN;
    const x = column << SQUARE_SHIFT;
    const y = row << SQUARE_SHIFT;
    return this.#all.filter(
      ({ reach }) =>
        (column === 0 || x < right(reach)) &&
        (row === 0 || y < bottom(reach)) &&
        (column === this.#lastColumn || reach.x < x + length) &&
        (row === this.#lastRow || reach.y < y + length),
    );
  }
}
