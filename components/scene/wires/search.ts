import { IN_DEPTH, type Grid } from './grid.ts';

// Costs on top of those of the grid.
const BEND = 14;
const CROSSING = 8;
/** For running on top of another signal's wire. */
const OVERLAP = 60;
/** Once a stage's wires have taken this many steps to find, the rest head straight for their goals. */
const STEP_BUDGET = 600_000;
/** They do so by dividing the cost so far by this, so that the distance left decides. */
const HASTY_DISCOUNT = 100;

/** Finds cheap ways over a grid, by A*. A node is a cell, and the axis that it was entered along. */
export class Search {
  readonly #grid: Grid;
  readonly #spent: Int32Array;
  readonly #cameFrom: Int32Array;
  /** The search that last reached each node, so that nothing has to be cleared between two. */
  readonly #reachedIn: Int32Array;
  #searches = 0;
  #steps = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#spent = new Int32Array(grid.owners.length);
    this.#cameFrom = new Int32Array(grid.owners.length);
    this.#reachedIn = new Int32Array(grid.owners.length);
  }

  /** The cells from whichever start is best to the goal, for the signal numbered `owner`. */
  find(starts: Iterable<number>, goal: number, owner: number): number[] {
    const { columns, rows, costs, owners } = this.#grid;
    const search = ++this.#searches;
    const isHasty = this.#steps > STEP_BUDGET;
    const [goalColumn, goalRow] = [goal % columns, Math.floor(goal / columns)];
    const queue = new BucketQueue();
    const reach = (node: number, spent: number, from: number): void => {
      if (this.#reachedIn[node] === search && (isHasty || this.#spent[node] <= spent)) return;
      this.#reachedIn[node] = search;
      this.#spent[node] = spent;
      this.#cameFrom[node] = from;
      const cell = node >> 1;
      const left =
        Math.abs((cell % columns) - goalColumn) + Math.abs(Math.floor(cell / columns) - goalRow);
      queue.add(
        node,
        isHasty ? left + Math.floor(spent / HASTY_DISCOUNT) : spent + left * IN_DEPTH,
      );
    };
    const isTaken = (node: number): boolean => owners[node] !== 0 && owners[node] !== owner;
    const step = (from: number, cell: number, axis: number): void => {
      const node = 2 * cell + axis;
      const toll = (isTaken(node) ? OVERLAP : 0) + (isTaken(node ^ 1) ? CROSSING : 0);
      const bend = (from & 1) === axis ? 0 : BEND + (isTaken(from ^ 1) ? OVERLAP : 0);
      reach(node, this.#spent[from] + costs[cell] + toll + bend, from);
    };

    for (const cell of starts) for (const axis of [0, 1]) reach(2 * cell + axis, 0, -1);
    let node = queue.take();
    for (; node >> 1 !== goal; node = queue.take(), this.#steps++) {
      const cell = node >> 1;
      if (cell % columns > 0) step(node, cell - 1, 0);
      if (cell % columns < columns - 1) step(node, cell + 1, 0);
      if (cell >= columns) step(node, cell - columns, 1);
      if (cell < columns * (rows - 1)) step(node, cell + columns, 1);
    }
    const cells: number[] = [];
    for (; node >= 0; node = this.#cameFrom[node]) cells.push(node >> 1);
    return cells.reverse();
  }
}

/** A priority queue for small whole priorities. */
class BucketQueue {
  readonly #buckets: (number[] | undefined)[] = [];
  #lowest = Infinity;

  add(item: number, priority: number): void {
    while (this.#buckets.length <= priority) this.#buckets.push(undefined);
    (this.#buckets[priority] ??= []).push(item);
    this.#lowest = Math.min(this.#lowest, priority);
  }

  /** It must not be empty. */
  take(): number {
    for (; ; this.#lowest++) {
      const item = this.#buckets[this.#lowest]?.pop();
      if (item !== undefined) return item;
    }
  }
}
