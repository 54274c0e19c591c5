import { touches } from '../body.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** Flips its signal when the player walks into it. Being rewound onto it is no pull. */
export interface Lever extends PieceBase {
  kind: 'lever';
  /** Stays down after the first pull. */
  once?: boolean;
}

export const lever: Mechanic<Lever, { on: number }> = {
  start: () => ({ on: 0 }),
  signal: ({ state }) => state.on === 1,
  afterMove({ piece, state }, world) {
    const pulled = touches(world.player, piece.rect) && !touches(world.playerBefore, piece.rect);
    if (!pulled || (piece.once && state.on)) return;
    state.on ^= 1;
    world.emit('lever');
  },
};
