import { frontOf, touches } from '../body.ts';
import { overlap, right, toPx, type Rect } from '../geometry.ts';
import type { Mechanic, Part, PieceBase, Surroundings } from './mechanic.ts';

/** In px a tick. */
const FALL_SPEED = 6;
/** A pushed crate scrapes once in this many px. */
const SCRAPE_LENGTH = 60;

/** A solid that falls, and that a grounded player pushes. It stays on whole px. */
export interface Crate extends PieceBase {
  kind: 'crate';
}

type State = { x: number; y: number };
type CratePart = Part<Crate, State>;

export const crate: Mechanic<Crate, State> = {
  start: ({ rect }) => ({ x: rect.x, y: rect.y }),
  solid: boxOf,

  beforeMove(part, world) {
    const { player } = world;
    const box = boxOf(part);
    const next = { x: player.x + player.vx, y: player.y };
    if (!player.grounded || !touches(next, box)) return;
    const goal =
      player.vx > 0 ? Math.ceil(toPx(frontOf(next))) : Math.floor(toPx(next.x)) - box.width;
    shift(part, 'x', goal - box.x, world);
    const scrapes = Math.floor(part.state.x / SCRAPE_LENGTH) !== Math.floor(box.x / SCRAPE_LENGTH);
    if (scrapes) world.emit('crate');
  },

  // A solid that rewinds into the crate lifts it if it is under its middle, and sheds it if not.
  frameRestored(part, world) {
    const box = boxOf(part);
    const lifter = world.solids(part).find((solid) => overlap(solid, box));
    if (!lifter) return;
    const middle = box.x + box.width / 2;
    if (middle < lifter.x) {
      part.state.x = lifter.x - box.width;
    } else if (middle > right(lifter)) {
      part.state.x = right(lifter);
    } else {
      part.state.x = Math.min(Math.max(box.x, lifter.x), right(lifter) - box.width);
      part.state.y = lifter.y - box.height;
    }
  },

  advance: (part, world) => shift(part, 'y', FALL_SPEED, world),
};

function boxOf({ piece, state }: CratePart): Rect {
  return { ...piece.rect, ...state };
}

/** Moves a px at a time, until a solid is in the way. */
function shift(part: CratePart, axis: 'x' | 'y', distance: number, world: Surroundings): void {
  const solids = world.solids(part);
  const box = boxOf(part);
  for (let moved = 0; moved < Math.abs(distance); moved++) {
    box[axis] += Math.sign(distance);
    if (solids.some((solid) => overlap(solid, box))) return;
    part.state[axis] = box[axis];
  }
}
