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
  /** What it covers now. */
  readonly shape: () => Rect | undefined;
  readonly isRecorded: boolean;
}

const WALL = 100;
/** The stage is cut into columns and rows this many px wide, as a power of two. */
const BAND_SHIFT = 6;
/** In px: more than a runner's longest step plus its slip round a corner. */
const RUNNER_MARGIN = 24;

export function terrain(area: Rect): Solid {
  return { reach: area, shape: () => area, isRecorded: false };
}

/** At the sides and the top. The bottom is open. */
export function wallsOf({ width, height }: Size): Rect[] {
  return [
    rect(-WALL, 0, WALL, height + WALL),
    rect(width, 0, WALL, height + WALL),
    rect(-WALL, -WALL, width + 2 * WALL, WALL),
  ];
}

/**
 * Finds the solids in an area without visiting the rest. Each column and each row has a bit for
 * every solid that can reach it, so the answer comes out in stage order, which collision relies on.
 */
export class Solids {
  readonly #solids: readonly Solid[];
  readonly #columns: Bands;
  readonly #rows: Bands;
  readonly #found: RectList = { items: [], count: 0 };
  readonly #area = rect(0, 0, 0, 0);

  constructor(size: Size, solids: readonly Solid[]) {
    this.#solids = solids;
    this.#columns = new Bands(size.width, solids.length);
    this.#rows = new Bands(size.height, solids.length);
    solids.forEach(({ reach }, index) => {
      this.#columns.add(index, reach.x, right(reach));
      this.#rows.add(index, reach.y, bottom(reach));
    });
  }

  /** The shapes that overlap an area, less `own`. The list is good until the next call. */
  within(area: Rect, own?: Rect, onlyRecorded = false): RectList {
    const found = this.#found;
    found.count = 0;
    for (let word = 0; word * 32 < this.#solids.length; word++) {
      let bits =
        this.#columns.reaching(word, area.x, right(area)) &
        this.#rows.reaching(word, area.y, bottom(area));
      for (; bits !== 0; bits &= bits - 1) {
        const solid = this.#solids[word * 32 + 31 - Math.clz32(bits & -bits)];
        const shape = onlyRecorded && !solid.isRecorded ? undefined : solid.shape();
        if (shape && shape !== own && overlap(shape, area)) found.items[found.count++] = shape;
      }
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
    area.height = RUNNER_HEIGHT + 2 * RUNNER_MARGIN;
    return this.within(area);
  }
}

/** The columns of a stage, or its rows. What lies outside the stage counts as in the nearest. */
class Bands {
  readonly #last: number;
  readonly #bits: Int32Array;

  constructor(length: number, solids: number) {
    this.#last = length >> BAND_SHIFT;
    this.#bits = new Int32Array((this.#last + 1) * Math.ceil(solids / 32));
  }

  add(solid: number, from: number, to: number): void {
    for (let band = this.#bandAt(from); band <= this.#bandAt(to); band++) {
      this.#bits[(solid >> 5) * (this.#last + 1) + band] |= 1 << (solid & 31);
    }
  }

  /** One word of the set of solids that reach any band between two places. */
  reaching(word: number, from: number, to: number): number {
    const start = word * (this.#last + 1);
    const last = this.#bandAt(to);
    let bits = 0;
    for (let band = this.#bandAt(from); band <= last; band++) bits |= this.#bits[start + band];
    return bits;
  }

  #bandAt(place: number): number {
    return Math.min(Math.max(place >> BAND_SHIFT, 0), this.#last);
  }
}
