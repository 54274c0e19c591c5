import type { Point } from '../../src/game/geometry.ts';
import { shareCovered, type Rect, type Size } from './areas.ts';

/** Something in the window, and how bad it is to cover. */
export interface Obstacle {
  area: Rect;
  weight: number;
}

export interface Spot extends Rect {
  /** Which of the shapes offered it has. */
  shape: number;
  /** The cost of what it covered when it was last compared with every other spot. */
  cost: number;
}

export interface Wish {
  /** The part of the window that it must stay in. */
  bounds: Rect;
  /** The sizes that it can wrap to, the best first. */
  shapes: readonly Size[];
  /** Where it would have the middle of its lower edge. */
  home: Point;
}

/** Clipping a corner costs this much of covering the whole. */
const TOUCH = 0.25;
const COST_PER_SHAPE = 0.3;
/** A reader loses their place when text moves, so it moves only to save this much. */
const WORTH_A_MOVE = 3;
const COLUMNS = 16;
const ROWS = 32;

/** The spot nearest home that covers the least. It keeps the last one while that will do. */
export function chooseSpot(wish: Wish, obstacles: readonly Obstacle[], last?: Spot): Spot {
  const costNow = last ? costOf(last, obstacles) : Infinity;
  if (last && costNow <= last.cost + WORTH_A_MOVE) {
    return costNow < last.cost ? { ...last, cost: costNow } : last;
  }
  const best = bestSpot(wish, obstacles);
  return last && costNow <= best.cost + WORTH_A_MOVE ? { ...last, cost: costNow } : best;
}

function bestSpot({ bounds, shapes, home }: Wish, all: readonly Obstacle[]): Spot {
  const obstacles = all.filter(({ area }) => shareCovered(area, bounds) > 0);
  let best: Spot = { ...bounds, shape: 0, cost: Infinity };
  let lowest = Infinity;
  for (const [shape, { width, height }] of shapes.entries()) {
    if (shape > 0 && height > bounds.height) break;
    const ideal = { x: home.x - width / 2, y: home.y - height };
    const columns = stops(ideal.x, bounds.x, bounds.width - width, COLUMNS);
    for (const y of stops(ideal.y, bounds.y, bounds.height - height, ROWS)) {
      for (const x of columns) {
        const away = Math.abs(x - ideal.x) / bounds.width + Math.abs(y - ideal.y) / bounds.height;
        const penalty = away + shape * COST_PER_SHAPE;
        if (penalty >= lowest) continue;
        const cost = costOf({ x, y, width, height }, obstacles);
        if (cost + penalty >= lowest) continue;
        lowest = cost + penalty;
        best = { x, y, width, height, shape, cost };
      }
    }
  }
  return best;
}

/** Whole px along one axis: the ideal place first, then even steps across the play that there is. */
function stops(ideal: number, start: number, play: number, steps: number): number[] {
  const even = Array.from({ length: steps + 1 }, (_, step) => start + (play * step) / steps);
  return [ideal, ...even].map((stop) => Math.round(Math.max(Math.min(stop, start + play), start)));
}

function costOf(spot: Rect, obstacles: readonly Obstacle[]): number {
  let cost = 0;
  for (const { area, weight } of obstacles) {
    const share = shareCovered(area, spot);
    if (share > 0) cost += weight * (TOUCH + share);
  }
  return cost;
}
