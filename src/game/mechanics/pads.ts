import * as v from 'valibot';
import { between } from '../fields.ts';
import { OUTPUT, RECT } from '../values.ts';
import { defineMechanic, type PieceWith, type Surroundings } from './mechanic.ts';

/** Each is marked with one digit. */
const MAX_PADS = 9;

const options = {
  output: OUTPUT,
  inOrder: v.pipe(v.array(RECT), v.minLength(1), v.maxLength(MAX_PADS)),
};
/** `lit` counts the pads read so far. */
const fields = { lit: between(0, MAX_PADS) };
type Pads = PieceWith<typeof options, typeof fields>;

/**
 * Numbered pads that read the runner only in rewind. They signal, for good, once a single rewind
 * has passed through them all in order. Its `rect` is where the wire starts.
 */
export const pads = defineMechanic({
  layers: ['reactive'],
  options,
  fields,
  signal: isComplete,
  rewindStarted: read,
  frameRestored: read,
  rewindReleased(piece) {
    if (!isComplete(piece)) piece.state.lit = 0;
  },
});

function isComplete({ spec, state }: Pads): boolean {
  return state.lit === spec.inOrder.length;
}

/** From 1, or 0 for none. */
function padTouched({ spec: { inOrder } }: Pads, world: Surroundings): number {
  for (let index = 0; index < inOrder.length; index++) {
    if (world.runner.touches(inOrder[index])) return index + 1;
  }
  return 0;
}

function read(piece: Pads, world: Surroundings): void {
  const { state } = piece;
  const number = padTouched(piece, world);
  if (number === 0 || number === state.lit || isComplete(piece)) return;
  if (number === state.lit + 1 || number === 1) {
    state.lit = number;
    world.emit('pad');
  } else if (state.lit > 0) {
    state.lit = 0;
    world.emit('pad-miss');
  }
}
