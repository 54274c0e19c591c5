import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawDashedArc, drawDashes } from '../marks.ts';
import { DARK } from '../palette.ts';

const RADIUS = RUNNER_WIDTH / 2 - 1;
const STRAIGHT = (RUNNER_HEIGHT - RUNNER_WIDTH) / 2;

/** A dashed outline of a runner, centred on a place where it was or would be. */
export function drawOutline(pen: Pen, colour: Colour, alpha: number, x: number, y: number): void {
  if (alpha <= 0) return;
  pen.ink(DARK, 0.28 * alpha);
  pen.box(x - RADIUS - 2, y - RUNNER_HEIGHT / 2 - 1, RUNNER_WIDTH + 2, RUNNER_HEIGHT + 2, 16);
  pen.ink(colour, alpha);
  for (let side = -1; side <= 1; side += 2) {
    drawDashes(pen, x + side * RADIUS, y - STRAIGHT, x + side * RADIUS, y + STRAIGHT, 1.8);
    drawDashedArc(pen, x, y + side * STRAIGHT, RADIUS, side < 0 ? Math.PI : 0, Math.PI);
  }
}
