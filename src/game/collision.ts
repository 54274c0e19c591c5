import { BODY_HEIGHT, BODY_WIDTH, touches } from './body.ts';
import { bottom, right, toUnits, type Point, type Rect } from './geometry.ts';

/** How far, in px, a rising head is nudged round a corner instead of being stopped by it. */
const CORNER_CORRECTION = 8;

// No step is as long as the body, so testing where a move ends cannot miss a solid on the way.

/** Moves a body sideways, and says whether a solid stopped it. */
export function slideAcross(body: Point, distance: number, solids: readonly Rect[]): boolean {
  const goal = body.x + distance;
  body.x = goal;
  for (const solid of solids) {
    if (touches(body, solid)) body.x = toUnits(distance > 0 ? solid.x - BODY_WIDTH : right(solid));
  }
  return body.x !== goal;
}

/** Moves a body down (or up, for a negative distance), and says whether a solid stopped it. */
export function slideDown(body: Point, distance: number, solids: readonly Rect[]): boolean {
  const goal = body.y + distance;
  body.y = goal;
  if (distance < 0) slipRoundCorner(body, solids);
  for (const solid of solids) {
    if (touches(body, solid))
      body.y = toUnits(distance > 0 ? solid.y - BODY_HEIGHT : bottom(solid));
  }
  return body.y !== goal;
}

function slipRoundCorner(body: Point, solids: readonly Rect[]): void {
  const ceiling = solids.find((solid) => touches(body, solid));
  if (!ceiling) return;
  for (const x of [toUnits(ceiling.x - BODY_WIDTH), toUnits(right(ceiling))]) {
    const beside = { x, y: body.y };
    const near = Math.abs(x - body.x) <= toUnits(CORNER_CORRECTION);
    if (near && !solids.some((solid) => touches(beside, solid))) {
      body.x = x;
      return;
    }
  }
}
