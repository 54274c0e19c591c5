import { BIT } from '../fields.ts';
import type { Rect } from '../geometry.ts';
import { INPUT, OUTPUT } from '../values.ts';
import { defineMechanic, type Surroundings } from './mechanic.ts';

/** Open while its input holds, and solid otherwise. In forward play it never shuts on a body. */
export const door = defineMechanic({
  layers: ['recorded', 'fixed', 'reactive'],
  options: { input: INPUT, output: OUTPUT },
  fields: { open: BIT },
  isRelay: true,
  solid: ({ spec, state }) => (state.open ? undefined : spec.rect),
  signal: ({ state }) => state.open === 1,

  settle({ spec, state }, world) {
    const open = Number(world.holds(spec.input));
    if (open === state.open || (!open && isOccupied(spec.rect, world))) return;
    state.open = open;
    world.emit('door');
  },
});

function isOccupied(doorway: Rect, world: Surroundings): boolean {
  const near = world.bodyIndex.near(doorway);
  for (let index = 0; index < near.count; index++) {
    const body = near.items[index];
    if (!world.isBeingRewound(body) && body.touches(doorway) && body.isLoose()) return true;
  }
  return false;
}
