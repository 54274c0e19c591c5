import { TICKS_PER_SECOND } from '../controls.ts';
import { between } from '../fields.ts';
import { OUTPUT, wholeNumber } from '../values.ts';
import { WEIGHT, weightOn } from '../weight.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

const LONGEST_FILL = 60 * 60 * TICKS_PER_SECOND;

/** Fills while a body is on it and empties when none is; once full it signals for good. */
export const plate = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { output: OUTPUT, ticksToFill: wholeNumber(1, LONGEST_FILL) },
  fields: { pressed: WEIGHT, fill: between(0, LONGEST_FILL, TICKS_PER_SECOND) },
  signal: ({ spec, state }) => state.fill === spec.ticksToFill,

  sense({ spec, state }, world) {
    state.pressed = weightOn(spec.rect, state.pressed, world);
    if (state.fill === spec.ticksToFill) return;
    state.fill = state.pressed ? state.fill + 1 : 0;
    if (state.fill % TICKS_PER_SECOND === 1) world.emit('plate');
  },
});
