// Where the grid and the floors put what the pointer holds. A grid of 0 is off.
import { bottom, clamp, rect, right, type Point, type Rect } from '../game/geometry.ts';
import type { StageFile } from '../stages/schema.ts';
import { sizeOf } from './document.ts';
import { between, type Placeable } from './items.ts';
import { fixedSizeOf, usualSizeOf } from './kinds.ts';

export const GRIDS = [20, 10, 0] as const;
/** A new piece stands on a floor that is this near its foot, in px. */
const FLOOR_PULL = 44;

export function snap(value: number, grid: number): number {
  return Math.round(value / (grid || 1)) * (grid || 1);
}

/** Its top, when its foot is on the nearest floor within `pull`, or else on the grid. */
function restingY(file: StageFile, area: Rect, grid: number, pull: number): number {
  const foot = bottom(area);
  const floors = file.solids
    .filter(([x, y, width]) => x < right(area) && area.x < x + width && Math.abs(y - foot) < pull)
    .map(([, y]) => y)
    .sort((a, b) => Math.abs(a - foot) - Math.abs(b - foot));
  return (floors.at(0) ?? snap(foot, grid)) - area.height;
}

/** How far a drag takes an area. A straight drag leaves the other axis alone, even off the grid. */
export function snappedShift(file: StageFile, area: Rect, by: Point, grid: number): Point {
  const x = Math.abs(by.x) < grid / 2 ? 0 : snap(area.x + by.x, grid) - area.x;
  const moved = { ...area, x: area.x + x, y: area.y + by.y };
  const y = Math.abs(by.y) < grid / 2 ? 0 : restingY(file, moved, grid, grid * 0.6) - area.y;
  return { x, y };
}

/** What a click at `from` places, or a drag from there `to` another point. */
export function areaToPlace(
  file: StageFile,
  kind: Placeable,
  grid: number,
  from: Point,
  to?: Point,
): Rect {
  const stage = sizeOf(file);
  const usual = usualSizeOf(kind);
  let area: Rect;
  if (to && !fixedSizeOf(kind)) {
    const [a, b] = [from, to].map(({ x, y }) => ({
      x: clamp(snap(x, grid), 0, stage.width),
      y: clamp(snap(y, grid), 0, stage.height),
    }));
    area = between(a, b);
    // A drag along one axis keeps the usual thickness.
    area.width ||= Math.min(usual.width, usual.height);
    area.height ||= Math.min(usual.width, usual.height);
  } else {
    const { x, y } = to ?? from;
    area = rect(snap(x - usual.width / 2, grid), y - usual.height / 2, usual.width, usual.height);
    const pull = kind === 'solid' ? grid : Math.max(FLOOR_PULL, usual.height / 2 + grid);
    area.y = restingY(file, area, grid, grid && pull);
  }
  area.x = clamp(area.x, 0, stage.width - area.width);
  area.y = clamp(area.y, 0, stage.height - area.height);
  return area;
}

/** `side` is -1, 0 or 1 on each axis, for the edge that is held. */
export function stretched(area: Rect, side: Point, to: Point, grid: number): Rect {
  const least = grid || 1;
  const along = (start: number, end: number, held: number, at: number): number[] => [
    held < 0 ? Math.min(snap(at, grid), end - least) : start,
    held > 0 ? Math.max(snap(at, grid), start + least) : end,
  ];
  const [left, east] = along(area.x, right(area), side.x, to.x);
  const [top, foot] = along(area.y, bottom(area), side.y, to.y);
  return rect(left, top, east - left, foot - top);
}

/** The point itself, or the floor that is near it. */
export function footingAt(file: StageFile, { x, y }: Point): Point {
  return { x, y: restingY(file, rect(x, y, 1, 0), 0, FLOOR_PULL) };
}
