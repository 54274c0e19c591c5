import { bottom, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { BEYOND } from '../bounds.ts';
import type { Pen } from '../ink/pen.ts';
import type { Setting } from './view.ts';

/** Past the top of the stage, slats and chevrons go on for this far. */
const OVERRUN = 500;

/**
 * A long piece, measured the same way whether it stands or lies. `along` runs from its free end to
 * its root, which it slides into: upwards if it stands, and towards a wall if it lies.
 */
export class Span {
  readonly isUpright: boolean;
  /** The length of the part that is in the stage. */
  readonly length: number;
  /** Longer, for a piece that reaches the top of the stage: it goes on beyond it. */
  readonly fullLength: number;
  /** As much of the full length as is worth drawing details on. */
  readonly detailedLength: number;
  readonly thickness: number;
  readonly #tipX: number;
  readonly #tipY: number;
  /** The way from the free end to the root: 1 or -1. */
  readonly #way: number;
  readonly #part = rect(0, 0, 0, 0);

  constructor(area: Rect, { solids }: Setting) {
    const { x, y, width, height } = area;
    const meetsWall = (at: number): boolean =>
      solids.some(
        (solid) => solid.x <= at && at < right(solid) && solid.y <= y && y < bottom(solid),
      );
    this.isUpright = height >= width;
    this.length = Math.max(width, height);
    this.fullLength = this.length + (this.isUpright && y <= 0 ? BEYOND : 0);
    this.detailedLength = Math.min(this.fullLength, this.length + OVERRUN);
    this.thickness = Math.min(width, height);
    this.#way = !this.isUpright && !meetsWall(x - 1) && meetsWall(x + width) ? 1 : -1;
    this.#tipX = this.isUpright ? x + width / 2 : this.#way > 0 ? x : x + width;
    this.#tipY = this.isUpright ? y + height : y + height / 2;
  }

  x(along: number): number {
    return this.#tipX + (this.isUpright ? 0 : this.#way * along);
  }

  y(along: number): number {
    return this.#tipY + (this.isUpright ? this.#way * along : 0);
  }

  /** The stretch between two places along it. The next call overwrites it. */
  part(from: number, to: number, thickness = this.thickness): Rect {
    const part = this.#part;
    part.width = this.isUpright ? thickness : to - from;
    part.height = this.isUpright ? to - from : thickness;
    part.x = this.x((from + to) / 2) - part.width / 2;
    part.y = this.y((from + to) / 2) - part.height / 2;
    return part;
  }

  /** Fills a stretch with the pen's colour. */
  fill(pen: Pen, from: number, to: number, thickness: number, round = 1): void {
    const { x, y, width, height } = this.part(from, to, thickness);
    if (width > 0 && height > 0) pen.box(x, y, width, height, round);
  }
}
