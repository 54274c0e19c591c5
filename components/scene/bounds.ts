import { bottom, rect, right, type Rect, type Size } from '../../src/game/geometry.ts';

/** Further than any window sees past a stage's edge. */
export const BEYOND = 2600;

/** What touches an edge of the stage goes on beyond it, so that no window shows where it ends. */
export function extend(area: Rect, size: Size): Rect {
  const left = area.x <= 0 ? -BEYOND : area.x;
  const top = area.y <= 0 ? -BEYOND : area.y;
  const end = right(area) >= size.width ? size.width + BEYOND : right(area);
  const foot = bottom(area) >= size.height ? size.height + BEYOND : bottom(area);
  return rect(left, top, end - left, foot - top);
}

export const LARGEST_FIT: Size = { width: 1600, height: 900 };

/** The camera stays still on such a stage, and scrolls over any other. */
export function isShownWhole({ width, height }: Size): boolean {
  return width <= LARGEST_FIT.width && height <= LARGEST_FIT.height;
}
