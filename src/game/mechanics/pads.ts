import { touches } from '../body.ts';
import type { Rect } from '../geometry.ts';
import type { Mechanic, Part, PieceBase, Surroundings } from './mechanic.ts';

/**
 * Numbered pads that read the player only in rewind. They signal, for good, once a single rewind
 * has passed through them all in order. Its `rect` is the last pad, where the wire starts.
 */
export interface Pads extends PieceBase {
  kind: 'pads';
  inOrder: readonly Rect[];
}

/** `lit` counts the pads read so far. */
type State = { lit: number };
type PadsPart = Part<Pads, State>;

export const pads: Mechanic<Pads, State> = {
  start: () => ({ lit: 0 }),
  signal: isComplete,
  rewindStarted: read,
  frameRestored: read,
  rewindReleased(part) {
    if (!isComplete(part)) part.state.lit = 0;
  },
};

function isComplete({ piece, state }: PadsPart): boolean {
  return state.lit === piece.inOrder.length;
}

function read(part: PadsPart, world: Surroundings): void {
  const { piece, state } = part;
  const number = piece.inOrder.findIndex((pad) => touches(world.player, pad)) + 1;
  if (number === 0 || number === state.lit || isComplete(part)) return;
  if (number === state.lit + 1 || number === 1) {
    state.lit = number;
    world.emit('pad');
  } else if (state.lit > 0) {
    state.lit = 0;
    world.emit('pad-miss');
  }
}
