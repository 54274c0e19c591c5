/** The runner moves in whole units of 1/72 px, which makes every speed in the game an integer. */
export const UNITS_PER_PX = 72;

/** y runs down. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In whole px. */
export interface Rect extends Point, Size {}

/** One screen, in px: the size of a stage that states none. */
export const SCREEN_SIZE: Readonly<Size> = { width: 1280, height: 720 };
export const LARGEST_STAGE: Readonly<Size> = { width: 5120, height: 2160 };

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function right(area: Rect): number {
  return area.x + area.width;
}

export function bottom(area: Rect): number {
  return area.y + area.height;
}

export function grow(area: Rect, margin: number): Rect {
  return rect(area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin);
}

/** Rectangles that only share an edge do not overlap. */
export function overlap(a: Rect, b: Rect): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

export function toUnits(px: number): number {
  return px * UNITS_PER_PX;
}

/** For a place inside the stage. Unlike rounding `toPx`, these never make a fraction to allocate. */
export function floorPx(units: number): number {
  return (units / UNITS_PER_PX) | 0;
}

export function ceilPx(units: number): number {
  return floorPx(units + UNITS_PER_PX - 1);
}

export function toPx(units: number): number {
  return units / UNITS_PER_PX;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, value));
}
