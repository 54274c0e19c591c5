import type { Trail } from '../../../src/game/trail.ts';
import { clamp, mix, wrap } from '../curves.ts';

// The trail holds places, and these give speeds, in px a frame. A frame may be between two.

/** The nearest frame that the trail still has. */
export function readable(trail: Trail, frame: number): number {
  return clamp(frame, trail.oldest, trail.furthest);
}

export function runAt(trail: Trail, frame: number): number {
  return speedAt(trail, 'x', frame);
}

export function fallAt(trail: Trail, frame: number): number {
  return speedAt(trail, 'y', frame);
}

function speedAt(trail: Trail, axis: 'x' | 'y', frame: number): number {
  const whole = Math.floor(frame);
  const before = trail[axis](readable(trail, whole - 1));
  const at = trail[axis](readable(trail, whole));
  const after = trail[axis](readable(trail, whole + 1));
  return mix(at - before, after - at, wrap(frame));
}
