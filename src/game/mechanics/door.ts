import type { Condition } from '../signals.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** Open while its input holds, and solid otherwise. */
export interface Door extends PieceBase {
  kind: 'door';
  input: Condition;
}

export const door: Mechanic<Door, { open: number }> = {
  start: () => ({ open: 0 }),
  solid: ({ piece, state }) => (state.open ? undefined : piece.rect),
  follow({ piece, state }, world) {
    const open = Number(world.holds(piece.input));
    if (open !== state.open) world.emit('door');
    state.open = open;
  },
};
