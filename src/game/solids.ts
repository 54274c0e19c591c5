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

  blocks(area: Rect, own?: Rect): boolean {
    return this.within(area, own).count > 0;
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
      if ((onlyRecorded && !solid.isRecorded) || !overlap(solid.reach, area)) continue;
      const shape = solid.shape ? solid.shape() : solid.reach;
      if (shape && shape !== own && overlap(shape, area)) found.items[found.count++] = shape;
    }
    return found;
  }
}
