import { bottom, right, toUnits, type Point, type Rect } from './geometry.ts';

/** The runner's box, in px. A body is that box's top left corner, in units. */
export const BODY_WIDTH = 30;
export const BODY_HEIGHT = 48;

export function frontOf(body: Point): number {
  return body.x + toUnits(BODY_WIDTH);
}

export function middleOf(body: Point): number {
  return body.x + toUnits(BODY_WIDTH / 2);
}

export function feetOf(body: Point): number {
  return body.y + toUnits(BODY_HEIGHT);
}

function sharesColumn(body: Point, area: Rect): boolean {
  return body.x < toUnits(right(area)) && toUnits(area.x) < frontOf(body);
}

export function touches(body: Point, area: Rect): boolean {
  return (
    sharesColumn(body, area) && body.y < toUnits(bottom(area)) && toUnits(area.y) < feetOf(body)
  );
}

export function standsOn(body: Point, area: Rect): boolean {
  return sharesColumn(body, area) && feetOf(body) === toUnits(area.y);
}
