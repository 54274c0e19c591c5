import { bottom, type Point } from '../../../src/game/geometry.ts';
import type { SpecOf } from '../../../src/game/mechanics/index.ts';
import type { Layout, World } from '../../../src/game/world.ts';
import { clamp } from '../curves.ts';
import { LAYER_COLOURS, MINT } from '../palette.ts';
import type { Draw } from '../views/view.ts';
import { cableView } from './cable.ts';
import { FORMULA_HEIGHT, formulaView } from './formula.ts';
import type { Port } from './ports.ts';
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
  const plaques = waiting.map((spec) => {
    const colour = spec.kind === 'exit' ? MINT : LAYER_COLOURS[spec.layer];
    return formulaView(spec.input!, colour, wires, world, (width) => {
      const { x, y } = plaquePlace(spec, sides.get(spec)!, width);
      const { size } = layout;
      return {
        x: clamp(x, width / 2 + 4, size.width - width / 2 - 4),
        y: clamp(y, FORMULA_HEIGHT, size.height - FORMULA_HEIGHT),
      };
    });
  });
  return { cables: wires.map((wire) => cableView(wire, world, hasPlaque)), plaques };
}

function isGoal({ kind }: SpecOf): boolean {
  return kind === 'exit' || kind === 'crystal';
}

/** One wire says all that there is to say about a plain input. */
function hasPlaque(spec: SpecOf): boolean {
  return spec.input !== undefined && (isGoal(spec) || typeof spec.input !== 'string');
}

/** Over a goal, where it is seen first. For the rest, where their wires come in. */
function plaquePlace(spec: SpecOf, { x, y, outX, outY }: Port, width: number): Point {
  const { rect } = spec;
  const clearance = FORMULA_HEIGHT / 2 + 8;
  if (!isGoal(spec)) return { x: x + outX * (width / 2 + 10), y: y + outY * clearance };
  const above = rect.y - clearance - (spec.kind === 'crystal' ? 12 : 0);
  return { x, y: above < FORMULA_HEIGHT ? bottom(rect) + clearance : above };
}
