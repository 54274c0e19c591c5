import { touches } from '../body.ts';
import { TICKS_PER_SECOND } from '../controls.ts';
import type { Mechanic, Part, PieceBase } from './mechanic.ts';

/**
 * Fills while the player is on it and empties when they leave; once full it signals for good. It
 * reads the player on forward ticks only, so through a rewind it keeps its last reading.
 */
export interface Plate extends PieceBase {
  kind: 'plate';
  ticksToFill: number;
}

type State = { pressed: number; fill: number };

export const plate: Mechanic<Plate, State> = {
  start: () => ({ pressed: 0, fill: 0 }),
  signal: isFull,
  afterMove({ piece, state }, world) {
    state.pressed = Number(touches(world.player, piece.rect));
  },
  advance(part, world) {
    if (isFull(part)) return;
    const { state } = part;
    state.fill = state.pressed ? state.fill + 1 : 0;
    if (state.fill % TICKS_PER_SECOND === 1) world.emit('plate');
  },
};

function isFull({ piece, state }: Part<Plate, State>): boolean {
  return state.fill === piece.ticksToFill;
}
