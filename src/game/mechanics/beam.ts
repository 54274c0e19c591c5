import { touches } from '../body.ts';
import { overlap } from '../geometry.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** Fired from its left end, and deadly as far as the first solid in its way. */
export interface Beam extends PieceBase {
  kind: 'beam';
}

export const beam: Mechanic<Beam, { length: number }> = {
  start: (piece) => ({ length: piece.rect.width }),
  harms: ({ piece, state }, world) =>
    state.length > 0 && touches(world.player, { ...piece.rect, width: state.length }),
  advance({ piece: { rect }, state }, world) {
    const blockers = world.solids().filter((solid) => overlap(solid, rect));
    const length = Math.max(0, Math.min(rect.width, ...blockers.map((solid) => solid.x - rect.x)));
    if (length !== state.length && length < rect.width) world.emit('beam');
    state.length = length;
  },
};
