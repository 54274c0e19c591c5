import { bottom, right, type Rect } from '../../../src/game/geometry.ts';
import { clamp } from '../curves.ts';
import type { Setting } from './view.ts';

// A stage file may put a piece anywhere, at any size. These fit a drawing to what it finds.

/** The open air above a point, up to the terrain or the top of the stage. */
export function headroom({ solids }: Setting, x: number, y: number): number {
  const above = solids.filter((solid) => solid.x <= x && x < right(solid) && solid.y < y);
  return Math.max(0, y - Math.max(0, ...above.map(bottom)));
}

/** The scale at which a drawing of some size fills an area, within limits that keep it legible. */
export function scaleToFit(area: Rect, width: number, height: number): number {
  return clamp(Math.min(area.width / width, area.height / height), 0.55, 2);
}

/** Whether an area is so much larger than its drawing that it needs an outline of its own. */
export function outgrows(area: Rect, width: number, height: number): boolean {
  return area.width > 1.4 * width + 8 || area.height > 1.4 * height + 8;
}
