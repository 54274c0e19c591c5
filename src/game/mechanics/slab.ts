import { PLACE } from '../fields.ts';
import { carryRiders } from '../motion.ts';
import { INPUT, Y } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** In px a tick. */
const SINK_SPEED = 6;

/** A solid that sinks to `lowestY` while its input holds. Only a rewind brings it back up. */
export const slab = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { input: INPUT, lowestY: Y },
  fields: { y: PLACE },
  start: ({ rect }) => ({ y: rect.y }),
  reach: ({ rect, lowestY }) => ({ ...rect, height: rect.height + Math.max(lowestY - rect.y, 0) }),
  solid({ box, state }) {
    box.y = state.y;
    return box;
  },
  advance({ spec, state, box }, world) {
    const drop = Math.min(SINK_SPEED, spec.lowestY - state.y);
    if (drop <= 0 || !world.holds(spec.input)) return;
    if (state.y === spec.rect.y) world.emit('slab');
    state.y += drop;
    box.y = state.y;
    carryRiders(box, 0, drop, world);
  },
});
