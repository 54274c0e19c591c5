// How the player and the echoes move. They pass through each other, but each head is a floor.
import type { Body } from './body.ts';
import { firstTouched } from './collision.ts';
import type { Surroundings } from './mechanics/mechanic.ts';
import { shoveRunner } from './motion.ts';
import { finishMove, slideBy, type Player } from './player.ts';
import type { RectList } from './solids.ts';

/** The lower runner moves first, so that it can carry the one on its head. Echoes win a tie. */
export function movesBefore(a: Body, b: Body): boolean {
  if (a.previous.y !== b.previous.y) return a.previous.y > b.previous.y;
  return a.role() === b.role() ? a.number < b.number : a.role() === 'echo';
}

/** Takes a runner along with the head that it stood on. Solids scrape it off. */
export function ride(body: Body, world: Surroundings): void {
  for (const other of world.runners) {
    const stoodOnIt =
      body.previous.y + body.height === other.previous.y &&
      Math.abs(body.previous.x - other.previous.x) < body.width;
    if (!stoodOnIt || !other.isRunner()) continue;
    shoveRunner(body.position, other.x - other.previous.x, 0, world);
    shoveRunner(body.position, 0, other.y - other.previous.y, world);
    return;
  }
}

/** Turns a runner's velocity into position. `motion` is the state behind `body`, or a copy of it. */
export function moveRunner(body: Body, motion: Player, world: Surroundings): void {
  const solids = world.solids.around(motion);
  const isStopped = slideBy(motion, solids);
  finishMove(motion, landOnHead(body, motion, solids, world) || isStopped);
}

function landOnHead(body: Body, motion: Player, solids: RectList, world: Surroundings): boolean {
  if (motion.vy <= 0 || world.runners.length === 1) return false;
  let hasLanded = false;
  for (const other of world.runners) {
    const wasAbove = body.previous.y + body.height <= other.previous.y;
    const isOnIt = motion.y + body.height >= other.y && Math.abs(motion.x - other.x) < body.width;
    if (!wasAbove || !isOnIt || !other.isRunner()) continue;
    const { y } = motion;
    motion.y = other.y - body.height;
    if (firstTouched(motion, solids)) motion.y = y;
    else hasLanded = true;
  }
  return hasLanded;
}
