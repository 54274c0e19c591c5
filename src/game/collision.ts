import { bottom, right, toUnits, type Point, type Rect } from './geometry.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH, touches } from './runner-box.ts';
import type { RectList } from './solids.ts';

/** How far, in px, a rising head is nudged round a corner instead of being stopped by it. */
const CORNER_CORRECTION = 8;

// No step is as long as the runner, so testing where a move ends cannot miss a solid on the way.

/** Moves a runner sideways, and says whether a solid stopped it. */
export function slideAcross(runner: Point, distance: number, solids: RectList): boolean {
  const goal = runner.x + distance;
  runner.x = goal;
  for (let index = 0; index < solids.count; index++) {
    const solid = solids.items[index];
    if (!touches(runner, solid)) continue;
    runner.x = toUnits(distance > 0 ? solid.x - RUNNER_WIDTH : right(solid));
  }
  return runner.x !== goal;
}

/** Moves a runner down (or up, for a negative distance), and says whether a solid stopped it. */
export function slideDown(runner: Point, distance: number, solids: RectList): boolean {
  const goal = runner.y + distance;
  runner.y = goal;
  if (distance < 0) slipRoundCorner(runner, solids);
  for (let index = 0; index < solids.count; index++) {
    const solid = solids.items[index];
    if (!touches(runner, solid)) continue;
    runner.y = toUnits(distance > 0 ? solid.y - RUNNER_HEIGHT : bottom(solid));
  }
  return runner.y !== goal;
}

export function firstTouched(runner: Point, solids: RectList): Rect | undefined {
  for (let index = 0; index < solids.count; index++) {
    if (touches(runner, solids.items[index])) return solids.items[index];
  }
  return undefined;
}

function slipRoundCorner(runner: Point, solids: RectList): void {
  const ceiling = firstTouched(runner, solids);
  if (!ceiling || slipTo(runner, toUnits(ceiling.x - RUNNER_WIDTH), solids)) return;
  slipTo(runner, toUnits(right(ceiling)), solids);
}

function slipTo(runner: Point, x: number, solids: RectList): boolean {
  const from = runner.x;
  if (Math.abs(x - from) > toUnits(CORNER_CORRECTION)) return false;
  runner.x = x;
  if (!firstTouched(runner, solids)) return true;
  runner.x = from;
  return false;
}
