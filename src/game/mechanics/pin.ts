import { OPTIONAL_INPUT } from '../values.ts';
import { defineMechanic, type BaseSpec, type Surroundings } from './mechanic.ts';

export function isPinOn({ input }: BaseSpec, world: Surroundings): boolean {
  return input === undefined || world.holds(input);
}

/** A zone that does not rewind: a pale body whose centre is inside keeps its whole state. */
export const pin = defineMechanic({
  layers: ['fixed'],
  options: { input: OPTIONAL_INPUT },
  fields: {},
  pins: ({ spec }, body, world) => body.isCentredIn(spec.rect) && isPinOn(spec, world),
});
