import { touches } from '../body.ts';
import type { Mechanic, PieceBase, Surroundings } from './mechanic.ts';

/** Clears the stage on touch. With an input it is shut, and does nothing, until that holds. */
export interface Exit extends PieceBase {
  kind: 'exit';
}

export function isExitOpen(piece: Exit, world: Surroundings): boolean {
  return piece.input === undefined || world.holds(piece.input);
}

export const exit: Mechanic<Exit, Record<string, never>> = {
  start: () => ({}),
  afterMove({ piece }, world) {
    if (touches(world.player, piece.rect) && isExitOpen(piece, world)) world.clearStage();
  },
};
