import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { lengthOf, TURN, type Pen } from '../ink/pen.ts';
import { DARK } from '../palette.ts';
import { fallAt, readable, runAt } from './motion.ts';
import {
  addStance,
  FAR_ARM,
  FAR_LEG,
  JOINTS,
  LEAN,
  NEAR_ARM,
  NEAR_LEG,
  type Stance,
} from './stances.ts';

// In px.
const LEG_PART = 8.8;
const LEG_WIDTH = 5.4;
const ARM_PART = 7.6;
const SPINE = 12.5;
const HEAD_RADIUS = 8.2;
const STRIDE = 92;
const SCARF_LINKS = 8;
const SCARF_LINK = 4.4;

/** One pose melts into the next over this many frames. */
const BLEND_FRAMES = 5;
const SQUASH_FRAMES = 11;

/**
 * The runner's body. Its pose, squash and scarf are all worked out from the trail and not kept from
 * frame to frame, so a rewind plays every one of them backwards.
 */
export class Figure {
  /** Between the feet. */
  x = 0;
  y = 0;
  facing = 1;
  stretchX = 1;
  stretchY = 1;
  readonly #angles = new Float32Array(JOINTS);
  /** How far the feet are off the ground in mid-stride. */
  #lift = 0;

  /** Stands as the runner did in a frame, which may be between two. */
  recall(trail: Trail, frame: number): void {
    const from = readable(trail, Math.floor(frame));
    const to = readable(trail, from + 1);
    const between = wrap(frame);
    this.x = mix(trail.x(from), trail.x(to), between) + RUNNER_WIDTH / 2;
    this.y = mix(trail.y(from), trail.y(to), between) + RUNNER_HEIGHT;
    this.facing = trail.facing(between > 0 ? to : from);

    const stride = (this.x * this.facing * TURN) / STRIDE;
    this.#angles.fill(0);
    this.#lift = 0;
    for (let back = -1; back < BLEND_FRAMES; back++) {
      const share =
        clamp(Math.min(back + 1 + between, BLEND_FRAMES - back - between)) / BLEND_FRAMES;
      const pose = trail.pose(readable(trail, from - back));
      addStance(this.#angles, pose, share, stride);
      if (pose === 'run') this.#lift += share * 3.2 * Math.sin(stride) ** 2;
    }

    let squash = 0;
    for (let back = 0; back < SQUASH_FRAMES && from - back > trail.oldest; back++) {
      if (trail.pose(from - back) !== 'land') continue;
      squash = Math.max(squash, 1 - (back + between) / SQUASH_FRAMES);
    }
    this.strike('land', 0.6 * squash * squash);
    const breath = 0.016 * Math.sin(frame / 17);
    const stretch = 0.013 * Math.min(Math.abs(fallAt(trail, to)), 10) * (1 - squash);
    this.stretchY = 1 + breath + stretch - 0.14 * squash * squash;
    this.stretchX = 1 / this.stretchY;
  }

  /** Moves a share of the way into a stance. */
  strike(stance: Stance, share = 1): void {
    for (let joint = 0; joint < JOINTS; joint++) this.#angles[joint] *= 1 - share;
    addStance(this.#angles, stance, share, 0);
    this.#lift *= 1 - share;
  }

  /** `rim` widens every part, for an outline to draw it over. */
  draw(pen: Pen, colour: Colour, alpha: number, rim = 0): void {
    const hipY = this.#hipY();
    const leanX = Math.sin(this.#angles[LEAN]);
    const leanY = -Math.cos(this.#angles[LEAN]);
    const chestX = leanX * (SPINE - 2.5);
    const chestY = hipY + leanY * (SPINE - 2.5);
    const headX = leanX * (SPINE + 7.5) + 0.5;
    const headY = hipY + leanY * (SPINE + 7.5);

    pen.ink(blend(colour, DARK, 0.26), alpha);
    this.#limb(pen, FAR_ARM, chestX, chestY, ARM_PART, 4 + rim);
    this.#limb(pen, FAR_LEG, 0, hipY, LEG_PART, LEG_WIDTH + rim);
    pen.ink(colour, alpha);
    this.#limb(pen, NEAR_LEG, 0, hipY, LEG_PART, LEG_WIDTH + rim);
    this.#line(pen, 0, hipY - 1, chestX, chestY + 1, 10.5 * this.stretchX + rim);
    this.#limb(pen, NEAR_ARM, chestX, chestY, ARM_PART, 4.2 + rim);
    this.#line(pen, headX, headY, headX, headY, 2 * HEAD_RADIUS + rim);
    this.#line(pen.ink(DARK, alpha), headX + 1.5, headY - 0.6, headX + 6, headY - 0.4, 4.6);
  }

  /** Each link streams away from the way that the runner was going a little earlier than the last. */
  drawScarf(pen: Pen, trail: Trail, frame: number, colour: Colour, alpha: number): void {
    const neckX = Math.sin(this.#angles[LEAN]) * (SPINE + 0.5);
    const neckY = this.#hipY() - Math.cos(this.#angles[LEAN]) * (SPINE + 0.5);
    pen.ink(colour, alpha);
    this.#line(pen, neckX - 3.5, neckY - 0.4, neckX + 3.5, neckY + 0.8, 4.4);
    let x = this.#placeX(neckX - 4);
    let y = this.#placeY(neckY);
    for (let link = 0; link < SCARF_LINKS; link++) {
      const then = frame - link * 1.4;
      const run = runAt(trail, then);
      const fall = fallAt(trail, then);
      const pullX = -run - this.facing * 1.1;
      const pullY = -fall * 0.45 + 1.1 * (1 - clamp(Math.abs(run) / 4));
      const flutter = Math.sin(frame * 0.24 - link * 0.95) * (0.14 + 0.055 * link);
      const length = SCARF_LINK * mix(0.72, 1, clamp(lengthOf(run, fall) / 4));
      const angle = Math.atan2(pullY, pullX) + flutter;
      const nextX = x + length * Math.cos(angle);
      const nextY = y + length * Math.sin(angle);
      const width = mix(4.4, 2.6, link / SCARF_LINKS);
      // Round ends would show as beads where they overlap.
      if (alpha < 1) pen.link(x, y, nextX, nextY, width);
      else pen.line(x, y, nextX, nextY, width);
      x = nextX;
      y = nextY;
    }
  }

  /** High enough that the lower foot is on the ground. */
  #hipY(): number {
    const drop = Math.max(this.#dropOf(NEAR_LEG), this.#dropOf(FAR_LEG));
    return -drop - LEG_WIDTH / 2 - this.#lift;
  }

  #dropOf(leg: number): number {
    return LEG_PART * (Math.cos(this.#angles[leg]) + Math.cos(this.#angles[leg + 1]));
  }

  #limb(pen: Pen, joint: number, x: number, y: number, part: number, width: number): void {
    const bendX = x + part * Math.sin(this.#angles[joint]);
    const bendY = y + part * Math.cos(this.#angles[joint]);
    const endX = bendX + part * Math.sin(this.#angles[joint + 1]);
    const endY = bendY + part * Math.cos(this.#angles[joint + 1]);
    this.#line(pen, x, y, bendX, bendY, width);
    this.#line(pen, bendX, bendY, endX, endY, width * 0.92);
  }

  /** In the body's own px: from between the feet, with x forward. */
  #line(pen: Pen, x0: number, y0: number, x1: number, y1: number, width: number): void {
    pen.line(this.#placeX(x0), this.#placeY(y0), this.#placeX(x1), this.#placeY(y1), width);
  }

  #placeX(x: number): number {
    return this.x + x * this.facing * this.stretchX;
  }

  #placeY(y: number): number {
    return this.y + y * this.stretchY;
  }
}
