import { between } from '../fields.ts';
import { LARGEST_STAGE } from '../geometry.ts';
import { OPTIONAL_INPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** Fired from its left end, and deadly as far as the first solid. An input switches it. */
export const beam = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { input: OPTIONAL_INPUT },
  fields: { length: between(0, LARGEST_STAGE.width, 80) },
  start: ({ rect }) => ({ length: rect.width }),

  harms({ state, box }, runner) {
    box.width = state.length;
    return state.length > 0 && runner.touches(box);
  },

  aim({ spec: { rect, input }, state }, world) {
    let length = input === undefined || world.holds(input) ? rect.width : 0;
    const blockers = world.solids.over(rect);
    for (let index = 0; index < blockers.count; index++) {
      length = Math.min(length, Math.max(0, blockers.items[index].x - rect.x));
    }
    if (length !== state.length && length < rect.width) world.emit('beam');
    state.length = length;
  },
});
