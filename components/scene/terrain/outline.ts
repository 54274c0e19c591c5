import { bottom, rect, right, type Rect } from '../../../src/game/geometry.ts';

/** The shape of a stage's solids taken together, however they were cut up or overlap. */
export interface Outline {
  /** The solids as upright slabs, none overlapping. All of each one's top and foot meets the air. */
  slabs: Rect[];
  /** The same as level courses. All of each one's left and right meets the air. */
  courses: Rect[];
  /** The air under each slab, down to the next one. Over a pit its height is `Infinity`. */
  gaps: Rect[];
}

type Span = [from: number, to: number];

export function outlineOf(solids: readonly Rect[]): Outline {
  return {
    slabs: sweep(solids, (spans) => spans),
    courses: sweep(solids.map(turn), (spans) => spans).map(turn),
    gaps: sweep(solids, (spans) => spans.map(([, to], at) => [to, spans[at + 1]?.[0] ?? Infinity])),
  };
}

/** Groups the areas that stand side by side with their tops level. Each group runs left to right. */
export function levelRuns(areas: readonly Rect[]): Rect[][] {
  const runs: Rect[][] = [];
  for (const area of areas.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === area.y && right(last) === area.x) runs.at(-1)!.push(area);
    else runs.push([area]);
  }
  return runs;
}

/** The top edge of a run, which has no height. */
export function edgeOf(run: readonly Rect[]): Rect {
  return rect(run[0].x, run[0].y, right(run.at(-1)!) - run[0].x, 0);
}

function turn({ x, y, width, height }: Rect): Rect {
  return rect(y, x, height, width);
}

/** Crosses the solids from left to right, and widens each chosen span for as long as it is unchanged. */
function sweep(solids: readonly Rect[], choose: (filled: Span[]) => Span[]): Rect[] {
  const downwards = solids.toSorted((a, b) => a.y - b.y);
  const stops = [...new Set(solids.flatMap((solid) => [solid.x, right(solid)]))];
  stops.sort((a, b) => a - b);
  const areas: Rect[] = [];
  let open = new Map<number, Rect>();
  for (let stop = 1; stop < stops.length; stop++) {
    const before = open;
    open = new Map();
    for (const [top, foot] of choose(filledAt(downwards, stops[stop - 1]))) {
      let area = before.get(top);
      if (!area || bottom(area) !== foot)
        areas.push((area = rect(stops[stop - 1], top, 0, foot - top)));
      area.width = stops[stop] - area.x;
      open.set(top, area);
    }
  }
  return areas;
}

function filledAt(downwards: readonly Rect[], x: number): Span[] {
  const spans: Span[] = [];
  for (const solid of downwards) {
    if (x < solid.x || x >= right(solid)) continue;
    const last = spans.at(-1);
    if (last && solid.y <= last[1]) last[1] = Math.max(last[1], bottom(solid));
    else spans.push([solid.y, bottom(solid)]);
  }
  return spans;
}
