import { BIT } from '../fields.ts';
import { NAME, OUTPUT, wholeNumber } from '../values.ts';
import { resultFor, ROW } from './function.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** Turns a function's result into a signal, for doors, beams and whatever else has an input. */
export const call = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { calls: NAME, equals: wholeNumber(0, 99), output: OUTPUT },
  fields: { on: BIT, row: ROW },
  signal: ({ state }) => state.on === 1,
  ask(piece, world) {
    piece.state.on = Number(resultFor(piece, world) === piece.spec.equals);
  },
});
