import { between } from '../fields.ts';
import { wholeNumber } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** A shutter's clock runs round in this many ticks, and it is open for the first of them. */
export const SHUTTER_PERIOD = 240;
export const SHUTTER_OPEN_TICKS = 60;

/** Never solid, and deadly while shut. `phase` is its clock at the start. */
export const shutter = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { phase: wholeNumber(0, SHUTTER_PERIOD - 1) },
  fields: { clock: between(0, SHUTTER_PERIOD - 1, 30) },
  start: ({ phase }) => ({ clock: phase }),
  harms: ({ spec, state }, runner) =>
    state.clock >= SHUTTER_OPEN_TICKS && runner.touches(spec.rect),
  advance({ state }, world) {
    state.clock = (state.clock + 1) % SHUTTER_PERIOD;
    if (state.clock === 0) world.emit('shutter');
  },
});
