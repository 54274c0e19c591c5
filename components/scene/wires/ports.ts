import { bottom, overlap, rect, right } from '../../../src/game/geometry.ts';
import type { Point, Rect } from '../../../src/game/geometry.ts';
import type { Kind, SpecOf } from '../../../src/game/mechanics/index.ts';
import { emitterOf } from '../views/beam.ts';

/** A place on a piece's edge where a wire meets it, and the way out from there. */
export interface Port extends Point {
  outX: number;
  outY: number;
}

/** These may be wired on any side. The rest are wired at the foot. */
const WIRED_ANYWHERE = new Set<Kind>(['door', 'gate', 'lock', 'slab', 'beam', 'pin']);
/** In px, taken off a side's distance: the foot is preferred, and a side in terrain far more. */
const FOOT_BONUS = 80;
const TERRAIN_BONUS = 4000;

/** The middle of the side that a piece's wires come to: in terrain if it can be, and near `others`. */
export function sideOf(spec: SpecOf, others: readonly Rect[], solids: readonly Rect[]): Port {
  const area = spec.kind === 'beam' ? emitterOf(spec.rect) : spec.rect;
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  const foot = { x, y: bottom(area), outX: 0, outY: 1 };
  if (!WIRED_ANYWHERE.has(spec.kind)) return foot;

  const ends = [foot, { x, y: area.y, outX: 0, outY: -1 }];
  const flanks = [
    { x: area.x, y, outX: -1, outY: 0 },
    { x: right(area), y, outX: 1, outY: 0 },
  ];
  const isLong = Math.max(area.width, area.height) > 2 * Math.min(area.width, area.height);
  const sides = !isLong ? [...ends, ...flanks] : area.width > area.height ? flanks : ends;
  const costOf = (side: Port): number => {
    const outside = rect(side.x + 3 * side.outX - 1, side.y + 3 * side.outY - 1, 2, 2);
    const distances = others.map(
      (other) => Math.abs(other.x + other.width / 2 - side.x) + Math.abs(bottom(other) - side.y),
    );
    const bias = side === foot ? FOOT_BONUS : 0;
    const isInTerrain = solids.some((solid) => overlap(solid, outside));
    return Math.min(...distances) - bias - (isInTerrain ? TERRAIN_BONUS : 0);
  };
  return sides.reduce((best, side) => (costOf(side) < costOf(best) ? side : best));
}

/** One of a row of ports, which is spread along a side. */
export function portAlong(side: Port, offset: number): Port {
  return {
    ...side,
    x: side.x + offset * Math.abs(side.outY),
    y: side.y + offset * Math.abs(side.outX),
  };
}
