import { PLACE } from '../fields.ts';
import { ceilPx, floorPx, type Point, type Rect } from '../geometry.ts';
import {
  ANYWHERE,
  boxOf,
  carryRiders,
  makeWay,
  restOrFall,
  slide,
  solidsAround,
  startAtRect,
} from '../motion.ts';
import { RUNNER_WIDTH, touches } from '../runner-box.ts';
import { FLAG } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW, type Surroundings } from './mechanic.ts';

/** A pushed crate scrapes once in this many px. */
const SCRAPE_LENGTH = 60;

const next: Point = { x: 0, y: 0 };

/** A solid that falls, and that a grounded runner pushes unless it is `bolted`. */
export const crate = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { bolted: FLAG },
  fields: { x: PLACE, y: PLACE },
  start: startAtRect,
  solid: boxOf,
  reach: () => ANYWHERE,
  role: () => 'crate',
  frameRestored: makeWay,
  moveBody: restOrFall,

  pushed(piece, player, world) {
    const { spec, state, box } = piece;
    next.x = player.x + player.vx;
    next.y = player.y;
    if (spec.bolted || !player.grounded || !touches(next, boxOf(piece))) return;
    const from = state.x;
    const goal = player.vx > 0 ? ceilPx(next.x) + RUNNER_WIDTH : floorPx(next.x) - box.width;
    slide(piece, goal - from, 0, solidsAround(piece, world));
    while (state.x !== from && isOnRunner(boxOf(piece), world)) state.x -= Math.sign(goal - from);
    if (state.x === from) return;
    carryRiders(boxOf(piece), state.x - from, 0, world);
    if (Math.floor(state.x / SCRAPE_LENGTH) !== Math.floor(from / SCRAPE_LENGTH)) {
      world.emit('crate');
    }
  },
});

/** One runner cannot push a crate into another. */
function isOnRunner(box: Rect, world: Surroundings): boolean {
  for (const runner of world.runners) if (runner.isRunner() && runner.touches(box)) return true;
  return false;
}
