import type { Mechanic, PieceBase } from './mechanic.ts';

/** Turns from solid to not, or back, on every press of rewind. */
export interface Platform extends PieceBase {
  kind: 'platform';
  startsSolid: boolean;
}

export const platform: Mechanic<Platform, { solid: number }> = {
  start: (piece) => ({ solid: Number(piece.startsSolid) }),
  solid: ({ piece, state }) => (state.solid ? piece.rect : undefined),
  rewindPressed({ state }, world) {
    state.solid ^= 1;
    world.emit('swap');
  },
};
