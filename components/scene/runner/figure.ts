import { toPx } from '../../../src/game/geometry.ts';
import type { Player } from '../../../src/game/player.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { clamp, easeInOut, mix, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { DARK } from '../palette.ts';
import { bouncesAt, speedYAt, leapsInto, clampToTrail, speedXAt } from './motion.ts';
import { Scarf, SCARF_LINKS } from './scarf.ts';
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
const LEG_PART = 8.3;
const LEG_WIDTH = 5.8;
const ARM_PART = 7.2;
const SPINE = 12.5;
const HEAD_RADIUS = 8.8;
const STRIDE = 92;
const RIM = 3.8;
const SHADE = 0x50507a;

/** One pose melts into the next over this many frames. */
const BLEND_FRAMES = 5;
/** After this many frames nothing is left of the pose before. */
const SETTLING_FRAMES = 60;
const SQUASH_FRAMES = 11;
const SOMERSAULT_FRAMES = 26;

/** What a figure wears. */
export interface Outfit {
  suit: Colour;
  scarf: Colour;
  outline: Colour;
}

/** How much taller a figure is drawn as it rises or falls at a speed, in px a frame. */
function stretchAt(speedY: number): number {
  return 0.013 * Math.min(Math.abs(speedY), 10);
}

/** A runner's body: the player's, an echo's, or a silhouette of either. */
export class Figure {
  /** The point between the feet. */
  x = 0;
  y = 0;
  facing = 1;
  stretch = 1;
  /** In radians, head first. */
  spin = 0;
  readonly #angles = new Float32Array(JOINTS);
  readonly #scarf = new Scarf();
  /** How far the feet are off the ground in mid-stride. */
  #lift = 0;

  /**
   * Stands as the runner did in a frame, which may be between two. Pose, squash and scarf are all
   * worked out from the trail, so a rewind plays every one of them backwards.
   */
  poseFromTrail(trail: Trail, frame: number): void {
    const from = clampToTrail(trail, Math.floor(frame));
    const to = clampToTrail(trail, from + 1);
    const between = wrap(frame);
    const way = leapsInto(trail, to) ? Math.ceil(between) : between;
    this.x = mix(trail.x(from), trail.x(to), way) + RUNNER_WIDTH / 2;
    this.y = mix(trail.y(from), trail.y(to), way) + RUNNER_HEIGHT;
    this.facing = trail.facing(between > 0 ? to : from);

    const stride = this.#stride();
    this.#angles.fill(0);
    this.#lift = 0;
    for (let back = -1; back < BLEND_FRAMES; back++) {
      const share =
        clamp(Math.min(back + 1 + between, BLEND_FRAMES - back - between)) / BLEND_FRAMES;
      const pose = trail.pose(clampToTrail(trail, from - back));
      addStance(this.#angles, pose, share, stride);
      if (pose === 'run') this.#lift += share * 3.2 * Math.sin(stride) ** 2;
    }

    let squash = 0;
    for (let back = 0; back < SQUASH_FRAMES && from - back > trail.oldest; back++) {
      if (trail.pose(from - back) !== 'land') continue;
      squash = Math.max(squash, 1 - (back + between) / SQUASH_FRAMES);
    }
    this.blendInto('land', 0.6 * squash * squash);
    const breath = 0.016 * Math.sin(frame / 17);
    const speed = stretchAt(speedYAt(trail, to)) * (1 - squash);
    this.stretch = 1 + breath + speed - 0.16 * squash * squash;
    this.spin = 0;

    this.#scarf.frame = frame;
    for (let link = 0; link < SCARF_LINKS; link++) {
      this.#scarf.speedX[link] = speedXAt(trail, frame - link * 1.3);
      this.#scarf.speedY[link] = speedYAt(trail, frame - link * 1.3);
    }
  }

  /** After `poseFromTrail`: turns head over heels if the runner has just bounced off a walker. */
  somersault(trail: Trail, frame: number): void {
    const from = clampToTrail(trail, Math.floor(frame));
    for (let back = 0; back < SOMERSAULT_FRAMES && from - back > trail.oldest; back++) {
      if (trail.pose(from - back) !== 'rise') return;
      if (!bouncesAt(trail, from - back)) continue;
      const share = (back + wrap(frame)) / SOMERSAULT_FRAMES;
      this.spin = TURN * easeInOut(share);
      return this.blendInto('tuck', Math.min(1, 1.6 * Math.sin(share * Math.PI)));
    }
  }

  /** For a runner with no trail: moves towards how it stands now, over so many frames gone by. */
  poseFromPlayer(player: Player, frames = SETTLING_FRAMES): void {
    const share = 1 - 0.62 ** Math.abs(frames);
    this.facing = player.facing;
    this.blendInto(player.pose, share);
    const speed = stretchAt(toPx(player.vy));
    this.stretch = mix(this.stretch, player.pose === 'land' ? 0.6 : 1 + speed, share);
    this.#scarf.frame += frames;
    this.#scarf.pull(toPx(player.vx), toPx(player.vy), Math.min(1, 1.6 * share));
  }

  /** Moves a share of the way into a stance. */
  blendInto(stance: Stance, share = 1): void {
    for (let joint = 0; joint < JOINTS; joint++) this.#angles[joint] *= 1 - share;
    addStance(this.#angles, stance, share, this.#stride());
    this.#lift *= 1 - share;
  }

  /** Holds the near arm out in front, as for a key. */
  reach(share: number): void {
    this.#angles[NEAR_ARM] = mix(this.#angles[NEAR_ARM], 1.1, share);
    this.#angles[NEAR_ARM + 1] = mix(this.#angles[NEAR_ARM + 1], 1.6, share);
  }

  /** In full colour, inside an outline. */
  draw(pen: Pen, { suit, scarf, outline }: Outfit): void {
    this.#drawScarf(pen.ink(outline), RIM - 0.8, false);
    this.#drawBody(pen, outline, outline, RIM);
    this.#drawScarf(pen.ink(scarf), 0, false);
    this.#drawBody(pen, suit, blend(suit, SHADE, 0.34), 0);
    this.#onSpine(pen.ink(scarf), SPINE - 0.4, -4.6, 0, 4.6, 0.8, 4.2);
    this.#arm(pen.ink(blend(suit, SHADE, 0.7)), NEAR_ARM, 6.4);
    this.#arm(pen.ink(suit), NEAR_ARM, 4.6);
    this.#onSpine(pen.ink(DARK), SPINE + 8.2, 2.4, 0, 7.4, 0, 6.2);
    this.#onSpine(pen.ink(scarf), SPINE + 8.6, 4.4, 0, 7.4, 0, 1.6);
  }

  /** In one colour, which may be see-through. */
  drawSilhouette(pen: Pen, colour: Colour, alpha: number): void {
    const { opacity } = pen;
    pen.opacity *= alpha;
    this.#drawScarf(pen.ink(colour), 0, true);
    this.#drawBody(pen, colour, blend(colour, DARK, 0.25), 0);
    this.#onSpine(pen.ink(DARK), SPINE + 8.2, 2.4, 0, 7, 0, 5.6);
    pen.opacity = opacity;
  }

  #drawBody(pen: Pen, near: Colour, far: Colour, rim: number): void {
    this.#arm(pen.ink(far), FAR_ARM, 4.6 + rim);
    this.#limb(pen, FAR_LEG, 0, this.#hipY(), LEG_PART, LEG_WIDTH + rim);
    this.#limb(pen.ink(near), NEAR_LEG, 0, this.#hipY(), LEG_PART, LEG_WIDTH + rim);
    this.#onSpine(pen, SPINE - 3.5, 0, 0, -7.5 * this.#leanX(), 7.5, 11.4 / this.stretch + rim);
    this.#arm(pen, NEAR_ARM, 4.6 + rim);
    this.#onSpine(pen, SPINE + 7.6, 0.6, 0, 0.6, 0, 2 * HEAD_RADIUS + rim);
  }

  #drawScarf(pen: Pen, rim: number, isSeeThrough: boolean): void {
    const x = this.#leanX() * SPINE - 4;
    const y = this.#hipY() - Math.cos(this.#angles[LEAN]) * SPINE;
    this.#scarf.draw(pen, this.#placeX(x, y), this.#placeY(x, y), this.facing, rim, isSeeThrough);
  }

  /** In radians. It follows from where the figure is, so a rewind runs it backwards. */
  #stride(): number {
    return (this.x * this.facing * TURN) / STRIDE;
  }

  #leanX(): number {
    return Math.sin(this.#angles[LEAN]);
  }

  /** High enough that the lower foot is on the ground. */
  #hipY(): number {
    const drop = Math.max(this.#dropOf(NEAR_LEG), this.#dropOf(FAR_LEG));
    return -drop - LEG_WIDTH / 2 - this.#lift;
  }

  #dropOf(leg: number): number {
    return LEG_PART * (Math.cos(this.#angles[leg]) + Math.cos(this.#angles[leg + 1]));
  }

  #arm(pen: Pen, joint: number, width: number): void {
    const y = this.#hipY() - Math.cos(this.#angles[LEAN]) * (SPINE - 4);
    this.#limb(pen, joint, this.#leanX() * (SPINE - 4), y, ARM_PART, width);
  }

  #limb(pen: Pen, joint: number, x: number, y: number, part: number, width: number): void {
    const bendX = x + part * Math.sin(this.#angles[joint]);
    const bendY = y + part * Math.cos(this.#angles[joint]);
    const endX = bendX + part * Math.sin(this.#angles[joint + 1]);
    const endY = bendY + part * Math.cos(this.#angles[joint + 1]);
    this.#line(pen, x, y, bendX, bendY, width);
    this.#line(pen, bendX, bendY, endX, endY, width);
  }

  /** A line measured from a point so far up the spine. */
  #onSpine(
    pen: Pen,
    up: number,
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    width: number,
  ): void {
    const x = this.#leanX() * up;
    const y = this.#hipY() - Math.cos(this.#angles[LEAN]) * up;
    this.#line(pen, x + x0, y + y0, x + x1, y + y1, width);
  }

  /** In the body's own px: from between the feet, with x forward. */
  #line(pen: Pen, x0: number, y0: number, x1: number, y1: number, width: number): void {
    const fromX = this.#placeX(x0, y0);
    const fromY = this.#placeY(x0, y0);
    pen.line(fromX, fromY, this.#placeX(x1, y1), this.#placeY(x1, y1), width);
  }

  #placeX(x: number, y: number): number {
    const down = y * this.stretch + RUNNER_HEIGHT / 2;
    const ahead = (x / this.stretch) * Math.cos(this.spin) - down * Math.sin(this.spin);
    return this.x + ahead * this.facing;
  }

  #placeY(x: number, y: number): number {
    const down = y * this.stretch + RUNNER_HEIGHT / 2;
    const turned = (x / this.stretch) * Math.sin(this.spin) + down * Math.cos(this.spin);
    return this.y - RUNNER_HEIGHT / 2 + turned;
  }
}
