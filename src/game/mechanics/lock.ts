import { BIT } from '../fields.ts';
import { right, toUnits } from '../geometry.ts';
import { OUTPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/** Solid until the holder of a key touches its side, which spends the key. Its top is safe. */
export const lock = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { output: OUTPUT },
  fields: { open: BIT },
  solid: ({ spec, state }) => (state.open ? undefined : spec.rect),
  signal: ({ state }) => state.open === 1,

  takeKey({ spec: { rect }, state }, holder, world) {
    const isBeside = toUnits(rect.x) <= holder.x + holder.width && holder.x <= toUnits(right(rect));
    if (state.open || !isBeside || !holder.isLevelWith(rect)) return false;
    state.open = 1;
    world.emit('unlock');
    return true;
  },
});
