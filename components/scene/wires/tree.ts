import type { Point } from '../../../src/game/geometry.ts';
import { LANE, type Grid } from './grid.ts';
import type { Port } from './ports.ts';
import type { Search } from './search.ts';

/** A wire leaves a piece straight for this far, in px. */
const STUB = 16;

/** Where a wire ends, bends, or passes between terrain and air. */
export interface Corner extends Point {
  isInAir: boolean;
}

export interface Path {
  /** How far from the sender it starts, in px. */
  start: number;
  /** Joined by level and upright stretches. */
  corners: Corner[];
}

/** The cell at the end of a port's stub, or `out` px along it. */
function mouthOf(grid: Grid, { x, y, outX, outY }: Port, out = STUB): number {
  return grid.cellAt({ x: x + outX * out, y: y + outY * out });
}

/** Keeps other signals off a port's stub. */
export function reserve(grid: Grid, port: Port, owner: number): void {
  const axis = port.outY === 0 ? 'y' : 'x';
  grid.align(axis, port[axis]);
  for (const out of [STUB - LANE, STUB]) {
    const cell = mouthOf(grid, port, out);
    grid.owners.fill(owner, 2 * cell, 2 * cell + 2);
  }
}

/** A wire as it is being laid. */
export class Tree {
  readonly #grid: Grid;
  readonly #search: Search;
  readonly #owner: number;
  /** Each of its cells, with how far that is from the sender. */
  readonly #cells: Map<number, number>;
  /** The sender's port, until the first branch has been grown from it. */
  #root: Port | undefined;

  constructor(grid: Grid, search: Search, root: Port, owner: number) {
    this.#grid = grid;
    this.#search = search;
    this.#owner = owner;
    this.#cells = new Map([[mouthOf(grid, root), STUB]]);
    this.#root = root;
  }

  growTo(port: Port): Path {
    const grid = this.#grid;
    const cells = this.#search.find(this.#cells.keys(), mouthOf(grid, port), this.#owner);
    const fork = this.#cells.get(cells[0])!;
    for (let index = 1; index < cells.length; index++) {
      const axis = Number(Math.abs(cells[index] - cells[index - 1]) > 1);
      grid.owners[2 * cells[index - 1] + axis] = grid.owners[2 * cells[index] + axis] = this.#owner;
      this.#cells.set(cells[index], fork + index * LANE);
    }
    const points = cells.map((cell) => ({ ...grid.pointOf(cell), isInAir: grid.isInAir(cell) }));
    const root = this.#root;
    this.#root = undefined;
    if (root) points.unshift(meeting(root, points[0]));
    points.push(meeting(port, points.at(-1)!));
    return { start: root ? 0 : fork, corners: cornersOf(points) };
  }
}

/** Where the lane through a port's mouth meets the piece. */
function meeting(port: Port, mouth: Corner): Corner {
  return port.outY === 0 ? { ...mouth, x: port.x } : { ...mouth, y: port.y };
}

function cornersOf(points: readonly Corner[]): Corner[] {
  return points.filter(({ isInAir }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return true;
    const isAtSurface = !isInAir && (before.isInAir || after.isInAir);
    const isBridging = isInAir && !before.isInAir;
    return isAtSurface || isBridging || (before.x !== after.x && before.y !== after.y);
  });
}
