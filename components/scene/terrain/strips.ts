import { bottom, rect, right, type Rect, type Size } from '../../../src/game/geometry.ts';

/** The parts of `wanted` that `held` leaves out, none overlapping. */
export function missingParts(wanted: Rect, held: Rect | undefined): Rect[] {
  const kept = held && common(wanted, held);
  if (!kept) return [wanted];
  return [
    rect(wanted.x, wanted.y, kept.x - wanted.x, wanted.height),
    rect(right(kept), wanted.y, right(wanted) - right(kept), wanted.height),
    rect(kept.x, wanted.y, kept.width, kept.y - wanted.y),
    rect(kept.x, bottom(kept), kept.width, bottom(wanted) - bottom(kept)),
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** Cuts an area along the edges of a grid of `size`, and gives each part with its cell of the grid. */
export function cutAtSeams(area: Rect, { width, height }: Size): { part: Rect; cell: Rect }[] {
  const parts: { part: Rect; cell: Rect }[] = [];
  for (let y = Math.floor(area.y / height) * height; y < bottom(area); y += height) {
    for (let x = Math.floor(area.x / width) * width; x < right(area); x += width) {
      const cell = rect(x, y, width, height);
      parts.push({ part: common(area, cell)!, cell });
    }
  }
  return parts;
}

function common(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const area = rect(x, y, Math.min(right(a), right(b)) - x, Math.min(bottom(a), bottom(b)) - y);
  return area.width > 0 && area.height > 0 ? area : undefined;
}
