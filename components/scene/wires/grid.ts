import {
  bottom,
  grow,
  right,
  type Point,
  type Rect,
  type Size,
} from '../../../src/game/geometry.ts';
import { clamp } from '../curves.ts';

/** Wires run on lanes this far apart, in px. */
export const LANE = 10;

// What a step costs. Wires would rather go round inside the terrain than cross a room.
const IN_AIR = 10;
const AT_SURFACE = 8;
const UNDER_SURFACE = 3;
export const IN_DEPTH = 2;
const ACROSS_PIECE = 30;
/** In px. Over half a lane, so that a wire does not run along a piece's outline. */
const CLEARANCE = 6;

/** The stage as a wire sees it: what each crossing of two lanes costs, and whose wire is there. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly costs: Uint8Array;
  /** Two for each cell: the number of the wire that runs across it, then down it. 0 is none. */
  readonly owners: Uint16Array;
  /** The costs before the pieces were added. */
  readonly #ground: Uint8Array;
  /** A lane is moved a little to meet a port exactly. */
  readonly #xs = new Map<number, number>();
  readonly #ys = new Map<number, number>();

  constructor(size: Size, solids: readonly Rect[], pieces: readonly Rect[]) {
    this.columns = Math.ceil(size.width / LANE);
    this.rows = Math.ceil(size.height / LANE);
    this.costs = new Uint8Array(this.columns * this.rows).fill(IN_AIR);
    this.owners = new Uint16Array(2 * this.costs.length);
    for (const solid of solids) this.#fill(solid, IN_DEPTH);
    this.#coat(IN_AIR, AT_SURFACE);
    this.#coat(AT_SURFACE, UNDER_SURFACE);
    this.#ground = this.costs.slice();
    for (const piece of pieces) this.#fill(grow(piece, CLEARANCE), ACROSS_PIECE);
  }

  /** The cell nearest to a point, even one outside the stage. */
  cellAt({ x, y }: Point): number {
    return laneAt(y, this.rows) * this.columns + laneAt(x, this.columns);
  }

  isInAir(cell: number): boolean {
    return this.#ground[cell] === IN_AIR;
  }

  pointOf(cell: number): Point {
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    return {
      x: this.#xs.get(column) ?? (column + 0.5) * LANE,
      y: this.#ys.get(row) ?? (row + 0.5) * LANE,
    };
  }

  /** Has the nearest lane pass through a place, unless it has been moved already. */
  align(axis: 'x' | 'y', place: number): void {
    const lanes = axis === 'x' ? this.#xs : this.#ys;
    const lane = laneAt(place, axis === 'x' ? this.columns : this.rows);
    if (!lanes.has(lane)) lanes.set(lane, place);
  }

  #fill(area: Rect, cost: number): void {
    const [left, end] = [area.x, right(area)].map((x) => edgeAt(x, this.columns));
    for (let row = edgeAt(area.y, this.rows); row < edgeAt(bottom(area), this.rows); row++) {
      this.costs.fill(cost, row * this.columns + left, row * this.columns + end);
    }
  }

  /** Gives a cost to the deep cells that lie next to a cell whose cost is `beside`. */
  #coat(beside: number, cost: number): void {
    const { costs, columns } = this;
    for (let cell = 0; cell < costs.length; cell++) {
      if (costs[cell] !== IN_DEPTH) continue;
      const column = cell % columns;
      const isBeside =
        costs[cell - columns] === beside ||
        costs[cell + columns] === beside ||
        (column > 0 && costs[cell - 1] === beside) ||
        (column < columns - 1 && costs[cell + 1] === beside);
      if (isBeside) costs[cell] = cost;
    }
  }
}

function laneAt(place: number, lanes: number): number {
  return clamp(Math.floor(place / LANE), 0, lanes - 1);
}

function edgeAt(place: number, lanes: number): number {
  return clamp(Math.round(place / LANE), 0, lanes);
}
