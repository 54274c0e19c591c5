import { feetOf, middleOf } from '../body.ts';
import { bottom, toUnits } from '../geometry.ts';
import type { Mechanic, PieceBase, Surroundings } from './mechanic.ts';

/** Fires when the player's middle crosses it, either way. Its lamp shows its signal. */
export interface Tripwire extends PieceBase {
  kind: 'tripwire';
  /** What firing does to the lamp: flip it, light it for good, or make it match the input. */
  effect: 'toggle' | 'set' | 'copy';
  startsOn?: boolean;
}

export const tripwire: Mechanic<Tripwire, { on: number }> = {
  start: (piece) => ({ on: Number(piece.startsOn ?? false) }),
  signal: ({ state }) => state.on === 1,
  afterMove({ piece, state }, world) {
    if (!isCrossed(piece, world)) return;
    state.on = Number(afterFiring(piece, state.on === 1, world));
    world.emit('tripwire');
  },
};

function isCrossed({ rect }: Tripwire, { player, playerBefore }: Surroundings): boolean {
  const line = toUnits(rect.x + rect.width / 2);
  const level = player.y < toUnits(bottom(rect)) && toUnits(rect.y) < feetOf(player);
  return level && middleOf(playerBefore) < line !== middleOf(player) < line;
}

function afterFiring(piece: Tripwire, on: boolean, world: Surroundings): boolean {
  switch (piece.effect) {
    case 'toggle':
      return !on;
    case 'set':
      return true;
    case 'copy':
      return piece.input !== undefined && world.holds(piece.input);
  }
}
