import { bottom, overlap, rect, right, type Rect } from '../../src/game/geometry.ts';

/** What is left of `area` beside `covers`, as rectangles that do not overlap. */
export function uncovered(area: Rect, covers: readonly Rect[]): Rect[] {
  return covers.reduce((parts, cover) => parts.flatMap((part) => around(part, cover)), [area]);
}

function around(area: Rect, cover: Rect): Rect[] {
  if (!overlap(area, cover)) return [area];
  const top = Math.max(area.y, cover.y);
  const foot = Math.min(bottom(area), bottom(cover));
  return [
    rect(area.x, area.y, area.width, top - area.y),
    rect(area.x, foot, area.width, bottom(area) - foot),
    rect(area.x, top, cover.x - area.x, foot - top),
    rect(right(cover), top, right(area) - right(cover), foot - top),
  ].filter(({ width, height }) => width > 0 && height > 0);
}
