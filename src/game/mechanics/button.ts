import { OUTPUT } from '../values.ts';
import { WEIGHT, weightOn } from '../weight.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** The momentary plate: on while any body touches it. */
export const button = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { output: OUTPUT },
  fields: { pressed: WEIGHT },
  signal: ({ state }) => state.pressed > 0,

  sense({ spec, state }, world) {
    const pressed = weightOn(spec.rect, state.pressed, world);
    if (pressed > 0 !== state.pressed > 0) world.emit(pressed ? 'button-down' : 'button-up');
    state.pressed = pressed;
  },
});
