import { between, BIT } from '../fields.ts';
import { INPUT, OUTPUT } from '../values.ts';
import { defineMechanic } from './mechanic.ts';

/** Frames that must be rewound to latch a gate open. */
export const GATE_CHARGE = 75;
const TICKS_PER_DRAIN = 2;

/** Charges on each frame rewound while its input holds, wherever the runner is. */
export const gate = defineMechanic({
  layers: ['reactive'],
  options: { input: INPUT, output: OUTPUT },
  fields: {
    charge: between(0, GATE_CHARGE, 38),
    open: BIT,
    sinceDrain: between(0, TICKS_PER_DRAIN - 1, 0),
  },
  solid: ({ spec, state }) => (state.open ? undefined : spec.rect),
  signal: ({ state }) => state.open === 1,
  afterMove({ state }) {
    if (state.open || state.charge === 0) return;
    state.sinceDrain = (state.sinceDrain + 1) % TICKS_PER_DRAIN;
    if (state.sinceDrain === 0) state.charge--;
  },
  frameRestored({ spec, state }, world) {
    if (state.open || !world.holds(spec.input)) return;
    if (++state.charge < GATE_CHARGE) return;
    state.open = 1;
    world.emit('gate');
  },
});
