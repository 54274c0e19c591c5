import { bottom, rect, right, toUnits, type Point, type Rect } from './geometry.ts';

/** The runner's box, in px. Its position is that box's top left corner, in units. */
export const RUNNER_WIDTH = 30;
export const RUNNER_HEIGHT = 48;
export const RUNNER_BOX = rect(0, 0, RUNNER_WIDTH, RUNNER_HEIGHT);

export function feetOf(runner: Point): number {
  return runner.y + toUnits(RUNNER_HEIGHT);
}

export function touches(runner: Point, area: Rect): boolean {
  return (
    runner.x < toUnits(right(area)) &&
    toUnits(area.x - RUNNER_WIDTH) < runner.x &&
    runner.y < toUnits(bottom(area)) &&
    toUnits(area.y) < feetOf(runner)
  );
}
