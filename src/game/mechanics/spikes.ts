import { defineMechanic } from './mechanic.ts';

/** A solid whose top kills a runner. Its sides are safe. */
export const spikes = defineMechanic({
  layers: ['recorded'],
  options: {},
  fields: {},
  solid: ({ spec }) => spec.rect,
  harms: ({ spec }, runner) => runner.standsOn(spec.rect),
});
