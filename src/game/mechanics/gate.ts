import type { Condition } from '../signals.ts';
import type { Mechanic, PieceBase } from './mechanic.ts';

/** Frames that must be rewound to latch a gate open. */
export const GATE_CHARGE = 75;
const TICKS_PER_DRAIN = 2;

/** Charges on each frame rewound while its input holds, wherever the player is. */
export interface Gate extends PieceBase {
  kind: 'gate';
  input: Condition;
}

export const gate: Mechanic<Gate, { charge: number; open: number; sinceDrain: number }> = {
  start: () => ({ charge: 0, open: 0, sinceDrain: 0 }),
  solid: ({ piece, state }) => (state.open ? undefined : piece.rect),
  afterMove({ state }) {
    if (state.open || state.charge === 0) return;
    state.sinceDrain = (state.sinceDrain + 1) % TICKS_PER_DRAIN;
    if (state.sinceDrain === 0) state.charge--;
  },
  frameRestored({ piece, state }, world) {
    if (state.open || !world.holds(piece.input)) return;
    if (++state.charge < GATE_CHARGE) return;
    state.open = 1;
    world.emit('gate');
  },
};
