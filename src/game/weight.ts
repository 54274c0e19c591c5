import { between } from './fields.ts';
import type { Rect } from './geometry.ts';
import type { Surroundings } from './mechanics/mechanic.ts';

const PALE = 1;
const YELLOW = 2;

/** Which layers have a body on a sensor. 0 is none. */
export const WEIGHT = between(0, PALE | YELLOW);

/** In a rewind, yellow bodies are read live, and the last reading of pale ones stands. */
export function weightOn(area: Rect, last: number, world: Surroundings): number {
  let weight = world.isRewinding ? last & PALE : 0;
  const near = world.bodyIndex.near(area);
  for (let index = 0; index < near.count; index++) {
    const body = near.items[index];
    if (world.isBeingRewound(body)) continue;
    if (body.touches(area) && body.isLoose()) weight |= body.isRecorded ? PALE : YELLOW;
  }
  return weight;
}
