import type { Body, Role } from '../body.ts';
import { between, BIT, PLACE } from '../fields.ts';
import { floorPx, UNITS_PER_PX } from '../geometry.ts';
import { boxOf, makeWay, restOrFall, startAtRect } from '../motion.ts';
import { defineMechanic, PALE_OR_YELLOW, type PieceWith, type Surroundings } from './mechanic.ts';

const SIZE = 24;
const HALF_PX = UNITS_PER_PX / 2;
/** Who gets a key that several touch at once. Stage order decides between equals. */
const TAKERS: readonly Role[] = ['runner', 'echo', 'walker'];

/** `holder` and `dropper` are numbers of bodies, or 0. */
const fields = {
  x: PLACE,
  y: PLACE,
  holder: between(0, 255),
  spent: BIT,
  dropper: between(0, 255, 0),
};
type Key = PieceWith<Record<never, never>, typeof fields>;

/** Taken on touch by an empty hand, dropped by `use`, and spent on a lock. */
export const key = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: {},
  fields,
  size: { width: SIZE, height: SIZE },
  start: startAtRect,
  role: ({ state }) => (state.spent ? undefined : 'key'),
  holder: ({ state }) => state.holder,
  drop,

  frameRestored(piece, world) {
    const holder = holderOf(piece, world);
    if (holder) {
      travelWith(piece, holder, world);
      // A body holds one key, so this one drops if the rewind gives it back a pale one.
      if (piece.state.holder && holdsAnother(piece, holder)) drop(piece, world);
    } else if (!piece.state.spent) makeWay(piece, world);
  },

  // A pale key comes back as it was, though its holder may not have.
  rewindReleased(piece, world) {
    const holder = holderOf(piece, world);
    if (holder && (!holder.overlaps(piece.body) || holdsAnother(piece, holder))) drop(piece, world);
  },

  moveItem(piece, world) {
    if (piece.state.spent) return;
    const holder = holderOf(piece, world);
    if (holder) {
      travelWith(piece, holder, world);
      if (piece.state.holder && holder.controls.use && !world.isRewinding) drop(piece, world);
    } else {
      restOrFall(piece, world);
      offerToTakers(piece, world);
    }
  },
});

function holderOf({ state }: Key, world: Surroundings): Body | undefined {
  return state.holder === 0 ? undefined : world.bodies[state.holder - 1];
}

/** A rewind can part a key from its holder. So can a hop, but that key `catchesUp` in the tick. */
function holdsAnother(piece: Key, holder: Body, catchesUp = false): boolean {
  for (const other of piece.kin) {
    const isHeld = other !== piece && other.state.holder === holder.number;
    if (isHeld && (catchesUp || other.body.overlaps(holder))) return true;
  }
  return false;
}

/** It rides at the holder's centre, so it is inside a solid only when the holder is. */
function travelWith(piece: Key, holder: Body, world: Surroundings): void {
  const { state } = piece;
  if (!holder.isAlive()) return drop(piece, world);
  state.x = floorPx(holder.middleX + HALF_PX) - SIZE / 2;
  state.y = floorPx(holder.middleY + HALF_PX) - SIZE / 2;
  if (!world.offerKey(holder)) return;
  state.holder = 0;
  state.spent = 1;
}

function drop({ state }: Key, world: Surroundings): void {
  state.dropper = state.holder;
  state.holder = 0;
  world.emit('key-drop');
}

function offerToTakers(piece: Key, world: Surroundings): void {
  const { state } = piece;
  // A dropper must part from the key before taking it again.
  if (state.dropper && !world.bodies[state.dropper - 1].overlaps(piece.body)) state.dropper = 0;
  let taker: Body | undefined;
  const near = world.bodyIndex.near(boxOf(piece));
  for (let index = 0; index < near.count; index++) {
    const body = near.items[index];
    if (!body.overlaps(piece.body) || !body.isAlive() || body.number === state.dropper) continue;
    if (world.isBeingRewound(body) || holdsAnother(piece, body, !world.isRewinding)) continue;
    if (!taker || rankOf(body) < rankOf(taker)) taker = body;
  }
  if (!taker) return;
  state.holder = taker.number;
  state.dropper = 0;
  world.emit('key-take');
  travelWith(piece, taker, world);
}

function rankOf(taker: Body): number {
  return (TAKERS.indexOf(taker.role() ?? 'key') << 8) + taker.number;
}
