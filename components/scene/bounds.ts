import { bottom, rect, right, type Rect, type Size } from '../../src/game/geometry.ts';

/** Further than a window sees past a stage's edge, in play. */
export const BEYOND = 2600;

/** What touches an edge of the stage goes on beyond it, so that no window shows where it ends. */
export function extend(area: Rect, size: Size, reach = BEYOND): Rect {
  const left = area.x <= 0 ? -reach : area.x;
  const top = area.y <= 0 ? -reach : area.y;
  const end = right(area) >= size.width ? size.width + reach : right(area);
  const foot = bottom(area) >= size.height ? size.height + reach : bottom(area);
  return rect(left, top, end - left, foot - top);
}
