import { bottom, right } from '../../../src/game/geometry.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawGhostBox } from '../marks.ts';
import { DARK, PALE } from '../palette.ts';
import type { View } from './view.ts';

/** Duller than any piece, since the runner passes straight through it. */
const PAINT = blend(PALE, DARK, 0.24);
const SIGN = 9;
const SHORTEST = 36;
const STRIPE = 9;
/** One that is wider than this has a sign at each side. */
const WIDEST = 28;

/** A road sign for walkers, with an arrow each way. */
export const post: View<'post'> = ({ spec: { rect } }) => {
  const isWide = rect.width > WIDEST;
  const places = isWide ? [rect.x, right(rect)] : [rect.x + rect.width / 2];
  const floor = bottom(rect);
  const signY = floor - Math.max(rect.height, SHORTEST) + SIGN + 1;

  return (pen) => {
    if (isWide) drawGhostBox(pen, PAINT, 0.4, rect);
    for (const x of places) {
      pen.ink(DARK).link(x, signY, x, floor, 6).ink(PAINT);
      for (let y = floor - 1; y > signY; y -= STRIPE) pen.link(x, y, x, y - STRIPE * 0.55, 3);
      drawArrows(drawBadge(pen, PAINT, x, signY, SIGN), x, signY);
    }
  };
};

function drawArrows(pen: Pen, x: number, y: number): void {
  for (let way = -1; way <= 1; way += 2) {
    const level = y - way * 2.6;
    pen.line(x - way * 3.8, level, x + way * 2, level, 1.6);
    pen.triangle(x + way * 5.6, level, x + way * 1.2, level - 2.8, x + way * 1.2, level + 2.8);
  }
}
