import type { Layout, World } from '../../../src/game/world.ts';
import type { Draw } from '../views/view.ts';
import { cableView } from './cable.ts';
import { hasPlaque, plaqueView } from './plaque.ts';
import { routeWires, type Wiring } from './routes.ts';

/** A stage is routed once, however often it is started again. */
const WIRINGS = new WeakMap<Layout, Wiring>();

/** The cables go behind the pieces, and the plaques that say what each waits for go in front. */
export function wireViews(layout: Layout, world: World): { cables: Draw[]; plaques: Draw[] } {
  const wiring = WIRINGS.get(layout) ?? routeWires(layout);
  WIRINGS.set(layout, wiring);
  const { wires, sides } = wiring;
  // In a draft, a piece may wait for a signal that nothing sends.
  const waiting = layout.pieces.filter((spec) => hasPlaque(spec) && sides.has(spec));
  return {
    cables: wires.map((wire) => cableView(wire, world)),
    plaques: waiting.map((spec) => plaqueView(spec, sides.get(spec)!, wires, world)),
  };
}
