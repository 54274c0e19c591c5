import { standsOn } from '../body.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** A solid whose top kills. Its sides are safe. */
export interface Spikes extends PieceBase {
  kind: 'spikes';
}

export const spikes: Mechanic<Spikes, Record<string, never>> = {
  start: () => ({}),
  solid: ({ piece }) => piece.rect,
  harms: ({ piece }, world) => standsOn(world.player, piece.rect),
};
