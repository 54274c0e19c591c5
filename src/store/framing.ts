import type { Size } from '../game/geometry.ts';

/** A stage no larger than this is always shown whole. The camera follows the runner on any other. */
export const LARGEST_FIT: Size = { width: 1600, height: 900 };

/** The share of the window, from the top, in which the pause screen shows a stage that does not fit. */
export const OVERVIEW_SHARE = 0.36;

export function isShownWhole({ width, height }: Size): boolean {
  return width <= LARGEST_FIT.width && height <= LARGEST_FIT.height;
}
