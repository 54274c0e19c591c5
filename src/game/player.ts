import { slideAcross, slideDown } from './collision.ts';
import type { Controls } from './controls.ts';
import { toUnits, type Point } from './geometry.ts';
import type { RectList } from './solids.ts';

// Speeds are in units a tick, and times in ticks.
const ACCELERATION = 36;
const FRICTION = 44;
export const RUN_SPEED = 312;
export const GRAVITY = 31;
export const FALL_SPEED = 1080;
export const JUMP_SPEED = 684;
export const BOUNCE_SPEED = 900;
export const COYOTE_TICKS = 6;
export const JUMP_BUFFER_TICKS = 7;

export const POSES = ['idle', 'run', 'rise', 'fall', 'land'] as const;
export type Pose = (typeof POSES)[number];

/** Position and velocity are in units. The stride is derived from x, so running repeats its deltas. */
export interface Player extends Point {
  vx: number;
  vy: number;
  grounded: boolean;
  /** Ticks for which a jump still works after leaving the ground. */
  coyote: number;
  /** Ticks for which an early press still waits for the ground. */
  jumpBuffer: number;
  facing: 1 | -1;
  /** `land` lasts for the one frame of touching down. */
  pose: Pose;
  dead: boolean;
}

export function spawnPlayer(at: Point): Player {
  return {
    x: toUnits(at.x),
    y: toUnits(at.y),
    vx: 0,
    vy: 0,
    grounded: true,
    coyote: COYOTE_TICKS,
    jumpBuffer: 0,
    facing: 1,
    pose: 'idle',
    dead: false,
  };
}

export function copyPlayer(from: Player, to: Player): void {
  to.x = from.x;
  to.y = from.y;
  to.vx = from.vx;
  to.vy = from.vy;
  to.grounded = from.grounded;
  to.coyote = from.coyote;
  to.jumpBuffer = from.jumpBuffer;
  to.facing = from.facing;
  to.pose = from.pose;
  to.dead = from.dead;
}

/** The first half of a tick: turns controls into velocity, and says whether a jump began. */
export function steer(player: Player, controls: Controls): boolean {
  const direction = Number(controls.right) - Number(controls.left);
  if (direction === 0) {
    player.vx = approach(player.vx, 0, FRICTION);
  } else {
    player.vx = approach(player.vx, direction * RUN_SPEED, ACCELERATION);
    player.facing = direction > 0 ? 1 : -1;
  }

  player.jumpBuffer = controls.jump ? JUMP_BUFFER_TICKS : approach(player.jumpBuffer, 0, 1);
  const jumps = player.jumpBuffer > 0 && player.coyote > 0;
  if (jumps) {
    player.vy = -JUMP_SPEED;
    player.jumpBuffer = 0;
    player.coyote = 0;
  }
  player.vy = approach(player.vy, FALL_SPEED, GRAVITY);
  return jumps;
}

/** The second half of a tick: turns velocity into position. */
export function move(player: Player, solids: RectList): void {
  finishMove(player, slideBy(player, solids));
}

/** Says whether a floor or a ceiling stopped it. */
export function slideBy(player: Player, solids: RectList): boolean {
  if (slideAcross(player, player.vx, solids)) player.vx = 0;
  return slideDown(player, player.vy, solids);
}

export function finishMove(player: Player, stopped: boolean): void {
  const wasGrounded = player.grounded;
  player.grounded = stopped && player.vy > 0;
  if (stopped) player.vy = 0;

  if (player.grounded) player.coyote = COYOTE_TICKS;
  else if (!wasGrounded) player.coyote = approach(player.coyote, 0, 1);

  player.pose = poseOf(player, wasGrounded);
}

/** Throws a player up off whatever it has stomped. */
export function bounce(player: Player): void {
  player.vy = -BOUNCE_SPEED;
  player.grounded = false;
  player.coyote = 0;
  player.pose = 'rise';
}

function poseOf(player: Player, wasGrounded: boolean): Pose {
  if (!player.grounded) return player.vy < 0 ? 'rise' : 'fall';
  if (!wasGrounded) return 'land';
  return player.vx === 0 ? 'idle' : 'run';
}

function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(value + step, goal) : Math.max(value - step, goal);
}
