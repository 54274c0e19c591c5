import { MathUtils } from 'three';
import { clamp } from '../../src/game/geometry.ts';

export { clamp };

/** Unlike `MathUtils.lerp`, it is exact between equal ends, so what is at rest stays at rest. */
export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far a value has got from one mark to another, from 0 to 1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function easeInOut(share: number): number {
  return MathUtils.smoothstep(share, 0, 1);
}

/** From 0 up to 1, for negative values too. */
export function wrap(value: number): number {
  return value - Math.floor(value);
}

/** From 0 up to 1, and always the same for the same whole numbers, so nothing has to be stored. */
export function scatter(index: number, salt: number): number {
  let bits = Math.imul(index, 0x9e3779b1) ^ Math.imul(salt + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  bits = Math.imul(bits ^ (bits >>> 13), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}
