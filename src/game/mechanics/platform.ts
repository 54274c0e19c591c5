import { boolean } from 'valibot';
import { BIT } from '../fields.ts';
import { defineMechanic } from './mechanic.ts';

/** Turns from solid to not, or back, on every press of rewind. */
export const platform = defineMechanic({
  layers: ['reactive'],
  options: { startsSolid: boolean() },
  fields: { solid: BIT },
  start: ({ startsSolid }) => ({ solid: Number(startsSolid) }),
  solid: ({ spec, state }) => (state.solid ? spec.rect : undefined),
  rewindPressed({ state }, world) {
    state.solid ^= 1;
    world.emit('swap');
  },
});
