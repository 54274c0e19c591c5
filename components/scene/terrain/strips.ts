import { bottom, rect, right, type Rect, type Size } from '../../../src/game/geometry.ts';

/** Cuts an area along the edges of a grid of `size`, and gives each part with its cell of the grid. */
export function cutAtSeams(area: Rect, { width, height }: Size): { part: Rect; cell: Rect }[] {
  const parts: { part: Rect; cell: Rect }[] = [];
  for (let y = Math.floor(area.y / height) * height; y < bottom(area); y += height) {
    for (let x = Math.floor(area.x / width) * width; x < right(area); x += width) {
      const cell = rect(x, y, width, height);
      parts.push({ part: common(area, cell), cell });
    }
  }
  return parts;
}

function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return rect(x, y, Math.min(right(a), right(b)) - x, Math.min(bottom(a), bottom(b)) - y);
}
