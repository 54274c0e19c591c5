import { BIT } from '../fields.ts';
import { FLAG, OUTPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/**
 * Flips its signal when a runner or a walker walks into it. Being rewound onto it is no pull. With
 * `once`, it stays down after the first.
 */
export const lever = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { output: OUTPUT, once: FLAG },
  fields: { on: BIT },
  isLever: true,
  signal: ({ state }) => state.on === 1,
  bodyMoved({ spec, state }, body, world) {
    if (!body.hasEntered(spec.rect) || (spec.once && state.on)) return;
    state.on ^= 1;
    world.emit('lever');
  },
});
