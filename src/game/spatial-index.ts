// Indexes by place, so that a tick need not test every piece against every other.
import type { Body } from './body.ts';
import { bottom, floorPx, overlap, right, type Rect, type Size } from './geometry.ts';
import { RUNNER_HEIGHT } from './runner-box.ts';

/** A stage cut into squares. Those on an edge stand for all that lies beyond it. */
class Grid {
  readonly shift: number;
  readonly columns: number;
  readonly rows: number;

  /** A square is 2 to the power of `shift` px wide. */
  constructor(size: Size, shift: number) {
    this.shift = shift;
    this.columns = (size.width >> shift) + 1;
    this.rows = (size.height >> shift) + 1;
  }

  column(x: number): number {
    return Math.min(Math.max(x >> this.shift, 0), this.columns - 1);
  }

  row(y: number): number {
    return Math.min(Math.max(y >> this.shift, 0), this.rows - 1);
  }
}

/** In px: more than a runner's longest step plus its slip round a corner. */
export const MOVE_MARGIN = 24;
/** In px: the largest area for which `StaticIndex` narrows the search. */
const SPAN = RUNNER_HEIGHT + 2 * MOVE_MARGIN;

/** Finds things by place, when each always stays within one known rectangle. */
export class StaticIndex<Item> {
  readonly #all: readonly Item[];
  readonly #reachOf: (item: Item) => Rect;
  readonly #grid: Grid;
  /** Each square's list is made when it is first asked for. */
  readonly #lists: (readonly Item[] | undefined)[];
  readonly #byArea = new Map<Rect, readonly Item[]>();

  constructor(size: Size, items: readonly Item[], reachOf: (item: Item) => Rect) {
    this.#all = items;
    this.#reachOf = reachOf;
    this.#grid = new Grid(size, 6);
    this.#lists = Array.from({ length: this.#grid.columns * this.#grid.rows });
  }

  /** All that an area in px could touch, and some more, in the order given. */
  near(x: number, y: number, width: number, height: number): readonly Item[] {
    if (width > SPAN || height > SPAN) return this.#all;
    const column = this.#grid.column(x);
    const row = this.#grid.row(y);
    return (this.#lists[row * this.#grid.columns + column] ??= this.#listFor(column, row));
  }

  /** For an area of any size that never changes, such as a piece's `rect`. */
  over(area: Rect): readonly Item[] {
    const items = this.#byArea.get(area) ?? this.#listOver(area);
    this.#byArea.set(area, items);
    return items;
  }

  /** All that a body could touch, or have touched as the tick began. */
  nearBody({ x, y, box }: Body): readonly Item[] {
    const left = floorPx(x) - MOVE_MARGIN;
    const top = floorPx(y) - MOVE_MARGIN;
    return this.near(left, top, box.width + 2 * MOVE_MARGIN, box.height + 2 * MOVE_MARGIN);
  }

  #listOver(area: Rect): Item[] {
    return this.#all.filter((item) => overlap(this.#reachOf(item), area));
  }

  #listFor(column: number, row: number): Item[] {
    const { shift, columns, rows } = this.#grid;
    const length = (1 << shift) + SPAN;
    const x = column << shift;
    const y = row << shift;
    return this.#all.filter((item) => {
      const reach = this.#reachOf(item);
      return (
        (column === 0 || x < right(reach)) &&
        (row === 0 || y < bottom(reach)) &&
        (column === columns - 1 || reach.x < x + length) &&
        (row === rows - 1 || reach.y < y + length)
      );
    });
  }
}

/** The first `count` items are the list. Emptying an array would free its memory on every tick. */
export interface List<Item> {
  readonly items: Item[];
  count: number;
}

/** So few are quicker to visit than to sort into squares. */
const FEW_BODIES = 6;
const NONE = -1;

/** The bodies, each listed under the square of its top left corner. */
export class BodyIndex {
  /** Set when bodies may have moved. They are indexed again when next asked for. */
  isStale = true;
  readonly #bodies: readonly Body[];
  readonly #everyone: List<Body>;
  readonly #found: List<Body> = { items: [], count: 0 };
  readonly #grid: Grid;
  /** In px: the widest or tallest body. */
  readonly #largest: number;
  /** For each square its first body, and for each body the next in its square. */
  readonly #first: Int16Array;
  readonly #next: Int16Array;

  constructor(size: Size, bodies: readonly Body[]) {
    this.#bodies = bodies;
    this.#everyone = { items: [...bodies], count: bodies.length };
    this.#grid = new Grid(size, 8);
    this.#largest = Math.max(...bodies.map(({ box }) => Math.max(box.width, box.height)));
    this.#first = new Int16Array(this.#grid.columns * this.#grid.rows);
    this.#next = new Int16Array(bodies.length);
  }

  /** All that could touch an area, and some more, in no order. Good until the next call. */
  near(area: Rect): List<Body> {
    if (this.#bodies.length <= FEW_BODIES) return this.#everyone;
    if (this.isStale) this.#rebuild();
    const grid = this.#grid;
    const found = this.#found;
    const firstColumn = grid.column(area.x - this.#largest - 1);
    const lastColumn = grid.column(right(area));
    found.count = 0;
    for (let row = grid.row(area.y - this.#largest - 1); row <= grid.row(bottom(area)); row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        let index = this.#first[row * grid.columns + column];
        for (; index !== NONE; index = this.#next[index]) {
          found.items[found.count++] = this.#bodies[index];
        }
      }
    }
    return found;
  }

  #rebuild(): void {
    const grid = this.#grid;
    this.isStale = false;
    this.#first.fill(NONE);
    for (let index = 0; index < this.#bodies.length; index++) {
      const { x, y } = this.#bodies[index];
      const square = grid.row(floorPx(y)) * grid.columns + grid.column(floorPx(x));
      this.#next[index] = this.#first[square];
      this.#first[square] = index;
    }
  }
}
