import { optional, picklist } from 'valibot';
import type { Body } from '../body.ts';
import { between, BIT, PLACE } from '../fields.ts';
import { overlap, toUnits } from '../geometry.ts';
import { boxAfter, fall, isBlocked, makeWay, slide, solidsAround, startAtRect } from '../motion.ts';
import type { RectList } from '../solids.ts';
import { defineMechanic, PALE_OR_YELLOW, type PieceWith, type Surroundings } from './mechanic.ts';

/** In px a tick. */
const WALK_SPEED = 2;
/** In px: how far below its top a runner's feet may have been, and still come down on it. */
const STOMP_DEPTH = 8;

const options = { facing: optional(picklist(['left', 'right'])) };
const fields = { x: PLACE, y: PLACE, dir: between(-1, 1), dead: BIT };
type Walker = PieceWith<typeof options, typeof fields>;

/** Walks off ledges and turns at solids and posts. It kills on touch, and dies if it is stomped. */
export const walker = defineMechanic({
  layers: PALE_OR_YELLOW,
  options,
  fields,
  size: { width: 40, height: 40 },
  start: (spec) => ({ ...startAtRect(spec), dir: spec.facing === 'left' ? -1 : 1 }),
  role: ({ state }) => (state.dead ? 'corpse' : 'walker'),
  harms: ({ state, body }, runner) => !state.dead && body.overlaps(runner),
  frameRestored: makeWay,

  moveBody(piece, world) {
    const { state, body } = piece;
    const solids = solidsAround(piece, world);
    if (isBlocked(piece, 0, 0, solids)) return;
    const isFalling = fall(piece, solids, world);
    if (state.dead) return;
    if (!isFalling) walk(piece, solids, world);
    world.reportMove(body);
    if (world.isRewinding) return;
    for (const runner of world.runners) {
      if (!runner.isRunner() || !isStomped(body, runner)) continue;
      state.dead = 1;
      world.bounce(runner);
      world.emit('stomp');
    }
  },
});

function walk(piece: Walker, solids: RectList, world: Surroundings): void {
  const { state } = piece;
  for (let step = 0; step < WALK_SPEED; step++) {
    if (meetsPost(piece, world) || !slide(piece, state.dir, 0, solids)) state.dir = -state.dir;
    // Stopping here lets it drop into a gap exactly as wide as itself.
    else if (!isBlocked(piece, 0, 1, solids)) return;
  }
}

/** One that has fallen onto a post walks out of it. */
function meetsPost(piece: Walker, world: Surroundings): boolean {
  for (const post of world.posts.nearBody(piece.body)) {
    if (overlap(post, boxAfter(piece, piece.state.dir, 0)) && !piece.body.touches(post))
      return true;
  }
  return false;
}

/** Asks whether the runner came down, not whether it is falling: one bounce may kill two. */
function isStomped(body: Body, runner: Body): boolean {
  const wasAbove = runner.previous.y + runner.height <= body.previous.y + toUnits(STOMP_DEPTH);
  return runner.y > runner.previous.y && wasAbove && runner.overlaps(body);
}
