import type { Rect, Size } from '../../src/game/geometry.ts';
import type { Frame } from '../../src/store/game.ts';

export type { Rect, Size };
export type View = Frame['view'];

/** From a stage's px to the window's. */
export function inWindow({ x, y, width, height }: Rect, view: View): Rect {
  const { scale } = view;
  return {
    x: (x - view.x) * scale,
    y: (y - view.y) * scale,
    width: width * scale,
    height: height * scale,
  };
}

/** How much of `area` lies under `cover`, from 0 to 1. */
export function shareCovered(area: Rect, cover: Rect): number {
  const across = Math.min(area.x + area.width, cover.x + cover.width) - Math.max(area.x, cover.x);
  if (across <= 0) return 0;
  const down = Math.min(area.y + area.height, cover.y + cover.height) - Math.max(area.y, cover.y);
  return down > 0 ? (across * down) / (area.width * area.height) : 0;
}
