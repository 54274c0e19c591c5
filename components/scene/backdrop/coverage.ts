import { wrap } from '../curves.ts';
import { FOOT, LEFT, SPAN, TOP, type Layer } from '../places/place.ts';
import { Brush } from '../print/brush.ts';
import { GRAIN, survey, type AlphaAt } from '../print/survey.ts';

const COLUMNS = SPAN / GRAIN;
const ROWS = (FOOT - TOP) / GRAIN;
/** Shapes that meet inside a sample leave it a little short of opaque. */
const OPAQUE = 253;

export type Cover = 'none' | 'some' | 'all';

/** Where a layer has paint, and where that is opaque, found by painting it very small. */
export class Coverage {
  /** The height above which it has no paint. */
  readonly top: number;
  /** How many samples above and to the left of each corner have paint, and how many are opaque. */
  readonly #painted = new Uint16Array((COLUMNS + 1) * (ROWS + 1));
  readonly #opaque = new Uint16Array((COLUMNS + 1) * (ROWS + 1));

  constructor(alphaAt: AlphaAt) {
    let firstRow = ROWS;
    for (let row = 0; row < ROWS; row++) {
      let painted = 0;
      let opaque = 0;
      for (let column = 0; column < COLUMNS; column++) {
        const alpha = alphaAt(column, row);
        if (alpha > 0) painted++;
        // Many shapes cut off at one level add up to an opaque sample, though each fills only its top.
        if (alpha >= OPAQUE && alphaAt(column, Math.min(row + 1, ROWS - 1)) >= OPAQUE) opaque++;
        const above = row * (COLUMNS + 1) + column + 1;
        this.#painted[above + COLUMNS + 1] = this.#painted[above] + painted;
        this.#opaque[above + COLUMNS + 1] = this.#opaque[above] + opaque;
      }
      if (painted > 0) firstRow = Math.min(firstRow, row);
    }
    this.top = Math.max(TOP, TOP + (firstRow - 2) * GRAIN);
  }

  /** How much of an area the layer covers. The area may lie anywhere, since the layer repeats. */
  of(x: number, y: number, width: number, height: number): Cover {
    const left = wrap((x - LEFT) / SPAN) * COLUMNS;
    const from = Math.floor(left);
    const to = Math.ceil(left + width / GRAIN);
    const top = Math.max(0, Math.min(ROWS - 1, Math.floor((y - TOP) / GRAIN)));
    const foot = Math.max(1, Math.min(ROWS, Math.ceil((y + height - TOP) / GRAIN)));
    if (count(this.#opaque, from, to, top, foot) === (to - from) * (foot - top)) return 'all';
    // The tip of a thin line may be too faint to sample, so its neighbours count too.
    const above = Math.max(0, top - 1);
    return count(this.#painted, from, to, above, Math.min(ROWS, foot + 1)) > 0 ? 'some' : 'none';
  }
}

function count(sums: Uint16Array, from: number, to: number, top: number, foot: number): number {
  if (to > COLUMNS) {
    return count(sums, from, COLUMNS, top, foot) + count(sums, 0, to - COLUMNS, top, foot);
  }
  const upper = top * (COLUMNS + 1);
  const lower = foot * (COLUMNS + 1);
  // The sums overflow, but their differences over a small area are still right.
  return (sums[lower + to] - sums[lower + from] - sums[upper + to] + sums[upper + from]) & 0xffff;
}

export function surveyLayer(layer: Layer, seed: number): Coverage {
  const rows = Math.floor(((layer.foot ?? FOOT) - TOP) / GRAIN);
  const alphaAt = survey(COLUMNS, rows, (context) => {
    context.translate(-LEFT, -TOP);
    layer.paint?.(new Brush(context, seed, COLUMNS));
  });
  return new Coverage((column, row) => alphaAt(column, Math.min(row, rows - 1)));
}
