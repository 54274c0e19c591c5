import { floorPx, overlap, rect } from './geometry.ts';
import type { Point, Rect, Size } from './geometry.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from './runner-box.ts';
import { StaticIndex, MOVE_MARGIN, type List } from './spatial-index.ts';

export type RectList = List<Rect>;

/** Terrain, or a piece that is solid at times. */
export interface Solid {
  /** All that it can ever cover. */
  readonly reach: Rect;
  /** What a piece covers now. Terrain has none, and covers its reach. */
  readonly shape: (() => Rect | undefined) | undefined;
  readonly isRecorded: boolean;
}

const WALL = 100;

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
  readonly #solids: StaticIndex<Solid>;
  readonly #found: RectList = { items: [], count: 0 };
  readonly #area = rect(0, 0, 0, 0);

  constructor(size: Size, solids: readonly Solid[]) {
    this.#solids = new StaticIndex(size, solids, ({ reach }) => reach);
  }

  /** The shapes that overlap an area, less `own`. The list is good until the next call. */
  within(area: Rect, own?: Rect, onlyRecorded = false): RectList {
    const near = this.#solids.near(area.x, area.y, area.width, area.height);
    return this.#shapesOf(near, area, own, onlyRecorded);
  }

  /** As `within`, for an area of any size that never changes. */
  over(area: Rect): RectList {
    return this.#shapesOf(this.#solids.over(area), area, undefined, false);
  }

  /** Whether `within` would find anything. It stops at the first. */
  blocks(area: Rect, own?: Rect): boolean {
    const near = this.#solids.near(area.x, area.y, area.width, area.height);
    for (let index = 0; index < near.length; index++) {
      if (shapeIn(area, near[index], own)) return true;
    }
    return false;
  }

  /** All that a runner could meet in one tick. */
  around(runner: Point): RectList {
    const area = this.#area;
    area.x = floorPx(runner.x) - MOVE_MARGIN;
    area.y = floorPx(runner.y) - MOVE_MARGIN;
    area.width = RUNNER_WIDTH + 2 * MOVE_MARGIN;
    area.height = RUNNER_HEIGHT + 2 * MOVE_MARGIN;
    return this.within(area);
  }

  #shapesOf(
    solids: readonly Solid[],
    area: Rect,
    own: Rect | undefined,
    onlyRecorded: boolean,
  ): RectList {
    const found = this.#found;
    found.count = 0;
    for (let index = 0; index < solids.length; index++) {
      const solid = solids[index];
      if (onlyRecorded && !solid.isRecorded) continue;
      const shape = shapeIn(area, solid, own);
      if (shape) found.items[found.count++] = shape;
    }
    return found;
  }
}

/** What a solid covers now, if that overlaps an area and is not `own`. */
function shapeIn(area: Rect, solid: Solid, own: Rect | undefined): Rect | undefined {
  if (!overlap(solid.reach, area)) return undefined;
  if (!solid.shape) return solid.reach;
  const shape = solid.shape();
  return shape && shape !== own && overlap(shape, area) ? shape : undefined;
}
