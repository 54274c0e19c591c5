import { OPTIONAL_INPUT } from '../values.ts';
import { defineMechanic, type BaseSpec, type Surroundings } from './mechanic.ts';

export function isExitOpen({ input }: BaseSpec, world: Surroundings): boolean {
  return input === undefined || world.holds(input);
}

/** Clears the stage on touch. With an input it is shut, and does nothing, until that holds. */
export const exit = defineMechanic({
  layers: ['recorded'],
  options: { input: OPTIONAL_INPUT },
  fields: {},
  afterMove({ spec }, world) {
    if (world.runner.touches(spec.rect) && isExitOpen(spec, world)) world.clearStage();
  },
});
