import { toPx } from '../../../src/game/geometry.ts';
import { GRAVITY, JUMP_SPEED } from '../../../src/game/player.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { isLeap } from '../views/track.ts';

// Speeds, in px a frame, worked out from the places in the trail. A frame may be fractional.

/** The nearest frame that the trail still has. */
export function clampToTrail(trail: Trail, frame: number): number {
  return clamp(frame, trail.oldest, trail.furthest);
}

export function speedXAt(trail: Trail, frame: number): number {
  return speedAt(trail, 'x', frame);
}

export function speedYAt(trail: Trail, frame: number): number {
  return speedAt(trail, 'y', frame);
}

/** Whether the runner came to a whole frame by a splice, a hop or a patch. */
export function leapsInto(trail: Trail, frame: number): boolean {
  const from = clampToTrail(trail, frame - 1);
  const to = clampToTrail(trail, frame);
  return isLeap(trail.x(to) - trail.x(from), trail.y(to) - trail.y(from));
}

/** Whether a whole frame is that of a stomp: the runner came down, and left faster than a jump. */
export function bouncesAt(trail: Trail, frame: number): boolean {
  const isThrown = stepInto(trail, 'y', frame + 1) < -toPx(JUMP_SPEED + 3 * GRAVITY);
  return isThrown && stepInto(trail, 'y', frame) > 0;
}

function speedAt(trail: Trail, axis: 'x' | 'y', frame: number): number {
  const whole = Math.floor(frame);
  return mix(stepInto(trail, axis, whole), stepInto(trail, axis, whole + 1), wrap(frame));
}

function stepInto(trail: Trail, axis: 'x' | 'y', frame: number): number {
  if (leapsInto(trail, frame)) return 0;
  return trail[axis](clampToTrail(trail, frame)) - trail[axis](clampToTrail(trail, frame - 1));
}
