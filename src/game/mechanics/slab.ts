import type { Condition } from '../signals.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** In px a tick. */
const SINK_SPEED = 6;

/** A solid that sinks while its input holds. Only a rewind brings it back up. */
export interface Slab extends PieceBase {
  kind: 'slab';
  input: Condition;
  lowestY: number;
}

export const slab: Mechanic<Slab, { y: number }> = {
  start: (piece) => ({ y: piece.rect.y }),
  solid: ({ piece, state }) => ({ ...piece.rect, y: state.y }),
  advance({ piece, state }, world) {
    if (!world.holds(piece.input)) return;
    if (state.y === piece.rect.y) world.emit('slab');
    state.y = Math.min(state.y + SINK_SPEED, piece.lowestY);
  },
};
