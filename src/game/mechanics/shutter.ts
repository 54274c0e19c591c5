import { touches } from '../body.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** A shutter's clock runs round in this many ticks, and it is open for the first of them. */
export const SHUTTER_PERIOD = 240;
export const SHUTTER_OPEN_TICKS = 60;

/** Never solid, and deadly while shut. */
export interface Shutter extends PieceBase {
  kind: 'shutter';
  /** Its clock at the start. */
  phase: number;
}

export const shutter: Mechanic<Shutter, { clock: number }> = {
  start: (piece) => ({ clock: piece.phase }),
  harms: ({ piece, state }, world) =>
    state.clock >= SHUTTER_OPEN_TICKS && touches(world.player, piece.rect),
  advance({ state }, world) {
    state.clock = (state.clock + 1) % SHUTTER_PERIOD;
    if (state.clock === 0) world.emit('shutter');
  },
};
