import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Run } from '../../../src/game/run.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { mix, progress } from '../curves.ts';
import { lengthOf, TURN, type Pen } from '../ink/pen.ts';
import { drawDashes } from '../marks.ts';
import type { Clock } from '../clock.ts';
import { CYAN, PURPLE } from '../palette.ts';
import type { Draw } from '../views/view.ts';
import { Figure } from './figure.ts';

const ACROSS = RUNNER_WIDTH / 2;
const DOWN = RUNNER_HEIGHT / 2;
/** The thread bends only on every so many frames. */
const FRAMES_PER_LINK = 2;
const FRAMES_PER_BEAD = 15;
const DOT_PITCH = 9;
const AFTER_IMAGES = 5;
const FRAMES_PER_AFTER_IMAGE = 8;
const GHOST = 0xcfa6ff;

/** History, made visible: what can be rewound, where it ends, and what has just been erased. */
export function threadView({ past: { trail } }: Run): Draw {
  const figure = new Figure();
  return (pen, clock) => {
    figure.recall(trail, clock.frame);
    drawPast(pen, trail, clock, figure.x, figure.y - DOWN);
    drawOldest(pen, trail, clock, figure.x, figure.y - DOWN);
    drawErased(pen, trail, clock.frame);
    if (!clock.isCalm) drawAfterImages(pen, trail, clock, figure);
  };
}

function drawPast(pen: Pen, trail: Trail, clock: Clock, endX: number, endY: number): void {
  const strength = mix(0.5, 0.95, clock.rewind);
  let fromX = trail.x(trail.oldest) + ACROSS;
  let fromY = trail.y(trail.oldest) + DOWN;
  let toX = fromX;
  let toY = fromY;
  pen.ink(CYAN, strength);
  const first = Math.ceil(trail.oldest / FRAMES_PER_LINK) * FRAMES_PER_LINK;
  for (let frame = first; frame < clock.frame; frame += FRAMES_PER_LINK) {
    const x = trail.x(frame) + ACROSS;
    const y = trail.y(frame) + DOWN;
    // A run along a floor, however long, is one link.
    const goesOn = y === toY && y === fromY && (x - toX) * (toX - fromX) >= 0;
    if (!goesOn) {
      pen.link(fromX, fromY, toX, toY, 1.5);
      fromX = toX;
      fromY = toY;
    }
    toX = x;
    toY = y;
  }
  pen.link(fromX, fromY, toX, toY, 1.5).link(toX, toY, endX, endY, 1.5);

  pen.ink(CYAN, Math.min(1, strength + 0.2));
  const firstBead = Math.ceil((trail.oldest + 1) / FRAMES_PER_BEAD) * FRAMES_PER_BEAD;
  for (let frame = firstBead; frame < clock.frame; frame += FRAMES_PER_BEAD) {
    const hasMoved = trail.x(frame) !== trail.x(frame - 1) || trail.y(frame) !== trail.y(frame - 1);
    if (hasMoved) pen.disc(trail.x(frame) + ACROSS, trail.y(frame) + DOWN, 2.2);
  }
}

/** As far back as a rewind can go. It grows bolder once the timeline is full and it starts to move. */
function drawOldest(pen: Pen, trail: Trail, clock: Clock, nowX: number, nowY: number): void {
  const x = trail.x(trail.oldest) + ACROSS;
  const y = trail.y(trail.oldest) + DOWN;
  const apart = progress(lengthOf(x - nowX, y - nowY), 0, RUNNER_WIDTH);
  const bold = progress(trail.oldest, 0, 20);
  const straight = DOWN - ACROSS;
  pen
    .light(CYAN, (0.08 + bold * (0.1 + 0.05 * clock.pulse)) * apart)
    .glow(x, y, 34, 0, 2 * straight);
  pen.ink(CYAN, mix(0.7, 1, bold) * mix(0.4, 1, apart));
  const width = mix(1.5, 2, bold);
  for (let side = -1; side <= 1; side += 2) {
    drawDashes(pen, x + side * ACROSS, y - straight, x + side * ACROSS, y + straight, width);
    for (let dash = 0; dash < 5; dash++) {
      pen.arc(
        x,
        y + side * straight,
        ACROSS,
        width,
        (side * (dash + 0.25) * TURN) / 10,
        (side * TURN) / 20,
      );
    }
  }
}

/** Counted from its far end, so that the dots stay put as the runner draws away. */
function drawErased(pen: Pen, trail: Trail, now: number): void {
  let lastX = Infinity;
  let lastY = Infinity;
  pen.ink(PURPLE, 0.9);
  for (let frame = trail.furthest; frame > now + 1; frame--) {
    const x = trail.x(frame) + ACROSS;
    const y = trail.y(frame) + DOWN;
    if (lengthOf(x - lastX, y - lastY) < DOT_PITCH - 1) continue;
    pen.disc(x, y, 1.4);
    lastX = x;
    lastY = y;
  }
}

function drawAfterImages(pen: Pen, trail: Trail, clock: Clock, figure: Figure): void {
  const nowX = figure.x;
  const nowY = figure.y;
  for (let image = AFTER_IMAGES; image > 0; image--) {
    const frame = clock.frame + image * FRAMES_PER_AFTER_IMAGE;
    if (frame > trail.furthest) continue;
    figure.recall(trail, frame);
    const apart = progress(lengthOf(figure.x - nowX, figure.y - nowY), 2, 20);
    const alpha = 0.54 * clock.rewind * apart * (1 - image / (AFTER_IMAGES + 1)) ** 1.3;
    figure.draw(pen, GHOST, alpha);
    figure.drawScarf(pen, trail, frame, PURPLE, alpha);
  }
}
