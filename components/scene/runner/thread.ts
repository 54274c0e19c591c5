import type { Run } from '../../../src/game/run.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { Arrow } from '../arrows.ts';
import type { Clock } from '../clock.ts';
import { mix, progress } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import { CYAN, DARK, LILAC } from '../palette.ts';
import { Track } from '../views/track.ts';
import type { Draw } from '../views/view.ts';
import { Figure } from './figure.ts';
import { leapsInto } from './motion.ts';
import { drawOutline } from './outline.ts';

const HALF_WIDTH = RUNNER_WIDTH / 2;
const HALF_HEIGHT = RUNNER_HEIGHT / 2;
/** The thread bends only on every so many frames. */
const FRAMES_PER_LINK = 2;
const FRAMES_PER_BEAD = 15;
/** The thread dims over this many frames, so that a long history does not hide the stage. */
const FRESH_FRAMES = 420;
const DOT_PITCH = 9;
const AFTER_IMAGES = 5;
const FRAMES_PER_AFTER_IMAGE = 8;
const IMAGE_COLOUR = 0xc590ff;

const leap = new Arrow();

/** The line along the runner's past: what can be rewound, where it ends, and what was erased. */
export function threadView({ world, past: { trail } }: Run): Draw {
  const figure = new Figure();
  const track = new Track(world.runner, world);
  return (pen, clock) => {
    figure.poseFromTrail(trail, clock.frame);
    const { x } = figure;
    const y = figure.y - HALF_HEIGHT;
    drawPast(pen, trail, clock, x, y);
    drawBeads(pen, trail, clock);
    drawOldest(pen, trail, clock, x, y);
    drawErased(pen, trail, clock.frame);
    if (world.runner.isPinned) {
      // The thread's end goes back alone. Letting go will splice it to where the runner is held.
      track.follow(clock);
      drawLeap(pen, CYAN, x, y, track.middleX, track.middleY);
      figure.drawSilhouette(pen, IMAGE_COLOUR, 0.6 * progress(leap.length, 10, 40));
    } else if (!clock.isCalm) drawAfterImages(pen, trail, clock, figure);
  };
}

function strengthAt(frame: number, clock: Clock): number {
  return mix(mix(1, 0.4, progress(clock.frame - frame, 60, FRESH_FRAMES)), 1, clock.rewind);
}

function drawPast(pen: Pen, trail: Trail, clock: Clock, endX: number, endY: number): void {
  let from = trail.oldest;
  let to = from;
  for (let frame = from + 1; frame <= Math.ceil(clock.frame); frame++) {
    if (leapsInto(trail, frame)) {
      drawLink(pen, trail, clock, from, to);
      drawLink(pen, trail, clock, to, frame - 1);
      pen.opacity = strengthAt(frame, clock);
      drawLeapInto(pen, CYAN, trail, frame);
      pen.opacity = 1;
      from = to = frame;
    } else if (frame % FRAMES_PER_LINK === 0 && frame <= clock.frame) {
      // A run along a floor, however long, is one link.
      const isLevel = trail.y(frame) === trail.y(to) && trail.y(to) === trail.y(from);
      if (!isLevel || (trail.x(frame) - trail.x(to)) * (trail.x(to) - trail.x(from)) < 0) {
        drawLink(pen, trail, clock, from, to);
        from = to;
      }
      to = frame;
    }
  }
  drawLink(pen, trail, clock, from, to);
  pen.ink(CYAN).link(trail.x(to) + HALF_WIDTH, trail.y(to) + HALF_HEIGHT, endX, endY, 2);
}

function drawLink(pen: Pen, trail: Trail, clock: Clock, from: number, to: number): void {
  const x0 = trail.x(from) + HALF_WIDTH;
  const y0 = trail.y(from) + HALF_HEIGHT;
  const x1 = trail.x(to) + HALF_WIDTH;
  const y1 = trail.y(to) + HALF_HEIGHT;
  if (x0 === x1 && y0 === y1) return;
  const older = strengthAt(from, clock);
  const newer = strengthAt(to, clock);
  pen
    .ink(DARK, 0.62 * older)
    .fadeTo(DARK, 0.62 * newer)
    .link(x0, y0, x1, y1, 4.6);
  pen.ink(CYAN, older).fadeTo(CYAN, newer).link(x0, y0, x1, y1, 2);
}

function drawBeads(pen: Pen, trail: Trail, clock: Clock): void {
  const first = Math.ceil((trail.oldest + 1) / FRAMES_PER_BEAD) * FRAMES_PER_BEAD;
  for (let frame = first; frame < clock.frame; frame += FRAMES_PER_BEAD) {
    if (trail.x(frame) === trail.x(frame - 1) && trail.y(frame) === trail.y(frame - 1)) continue;
    pen.ink(CYAN, strengthAt(frame, clock));
    pen.disc(trail.x(frame) + HALF_WIDTH, trail.y(frame) + HALF_HEIGHT, 2.7);
  }
}

function drawLeapInto(pen: Pen, colour: Colour, trail: Trail, frame: number): void {
  const x = trail.x(frame - 1) + HALF_WIDTH;
  const y = trail.y(frame - 1) + HALF_HEIGHT;
  drawLeap(pen, colour, x, y, trail.x(frame) + HALF_WIDTH, trail.y(frame) + HALF_HEIGHT);
}

/** A dashed bow between two rings: the runner passed through nothing on the way. */
function drawLeap(pen: Pen, colour: Colour, x0: number, y0: number, x1: number, y1: number): void {
  leap.aim(x0, y0, x1, y1).bow().drawDashed(pen, colour, 1.6, 5);
  pen.ink(DARK).disc(x0, y0, 6).disc(x1, y1, 6);
  pen.ink(colour).disc(x0, y0, 4.8, 2).disc(x1, y1, 4.8, 2);
}

/** As far back as a rewind can go. It grows bolder once the timeline is full and it starts to move. */
function drawOldest(pen: Pen, trail: Trail, clock: Clock, nowX: number, nowY: number): void {
  const x = trail.x(trail.oldest) + HALF_WIDTH;
  const y = trail.y(trail.oldest) + HALF_HEIGHT;
  const apart = progress(lengthOf(x - nowX, y - nowY), 0, RUNNER_WIDTH);
  const bold = progress(trail.oldest, 0, 20);
  pen.ink(CYAN, bold * (0.2 + 0.08 * clock.pulse) * apart).glow(x, y, 34, 0, 18);
  drawOutline(pen, CYAN, mix(0.8, 1, bold) * apart, x, y);
}

/** The frames that a rewind has undone, as dots. Spaced from the far end, so that they stay put. */
function drawErased(pen: Pen, trail: Trail, now: number): void {
  let lastX = Infinity;
  let lastY = Infinity;
  for (let frame = trail.furthest; frame > now + 1; frame--) {
    if (leapsInto(trail, frame)) drawLeapInto(pen, LILAC, trail, frame);
    const x = trail.x(frame) + HALF_WIDTH;
    const y = trail.y(frame) + HALF_HEIGHT;
    if (lengthOf(x - lastX, y - lastY) < DOT_PITCH - 1) continue;
    pen.ink(DARK, 0.5).disc(x, y, 2.9).ink(LILAC).disc(x, y, 1.7);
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
    figure.poseFromTrail(trail, frame);
    figure.somersault(trail, frame);
    const apart = progress(lengthOf(figure.x - nowX, figure.y - nowY), 2, 20);
    const alpha = 0.66 * clock.rewind * apart * (1 - image / (AFTER_IMAGES + 1)) ** 1.2;
    figure.drawSilhouette(pen, IMAGE_COLOUR, alpha);
  }
}
