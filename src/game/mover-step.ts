// How a mover moves by one px: with everything that rides on it, or not at all.
import type { Body } from './body.ts';
import { rect, type Rect } from './geometry.ts';
import type { Surroundings } from './mechanics/mechanic.ts';
import { carryRiders } from './motion.ts';

/** A mover's solid where it stands, and its distance along its track. */
export interface Deck {
  box: Rect;
  state: { at: number };
}

/** Where each body was before the step, by its number. */
const startX: number[] = [0];
const startY: number[] = [0];
const before = rect(0, 0, 0, 0);
/** Where the deck is going, and then each crate of a stack on it. */
const goals: Rect[] = [];

/** Adds `way`, 1 or -1, to `at`, unless that would put a solid into a body. Says whether it did. */
export function stepMover(
  deck: Deck,
  way: number,
  dx: number,
  dy: number,
  world: Surroundings,
): boolean {
  const goal = goalAt(0, deck.box, deck.box.x + dx, deck.box.y + dy);
  Object.assign(before, deck.box);
  for (const { number, position } of world.bodies) {
    startX[number] = position.x;
    startY[number] = position.y;
  }
  if (isInTheWay(goal, dy < 0, world)) return false;
  // Whichever is in front moves first.
  if (dy <= 0) carryStack(0, dx, dy, world);
  deck.state.at += way;
  if (dy > 0) carryRiders(goal, dx, dy, world);

  if (isInTheWay(goal, false, world) || isCrushing(world)) {
    deck.state.at -= way;
    for (const { number, position } of world.bodies) {
      position.x = startX[number];
      position.y = startY[number];
    }
    return false;
  }
  for (const body of world.runners) if (hasMoved(body)) reportRide(body, world);
  return true;
}

function goalAt(depth: number, size: Rect, x: number, y: number): Rect {
  const goal = (goals[depth] ??= rect(0, 0, 0, 0));
  goal.x = x;
  goal.y = y;
  goal.width = size.width;
  goal.height = size.height;
  return goal;
}

function isTangible(body: Body, world: Surroundings): boolean {
  return body.isLoose() && !world.isBeingRewound(body);
}

/** A body that a rewind has already left inside the deck does not hold it up. */
function isInTheWay(goal: Rect, spareRiders: boolean, world: Surroundings): boolean {
  for (const body of world.bodies) {
    if (!body.touches(goal) || !isTangible(body, world) || body.touches(before)) continue;
    if (!(spareRiders && body.standsOn(before))) return true;
  }
  return false;
}

/** From the top down, so that each crate has room to rise. */
function carryStack(depth: number, dx: number, dy: number, world: Surroundings): void {
  const goal = goals[depth];
  for (const body of world.bodies) {
    if (body.role() !== 'crate' || !isTangible(body, world)) continue;
    if (!body.standsOn(goalAt(depth + 1, goal, goal.x - dx, goal.y - dy))) continue;
    goalAt(depth + 1, body.box, body.position.x + dx, body.position.y + dy);
    carryStack(depth + 1, dx, dy, world);
  }
  carryRiders(goal, dx, dy, world);
}

function hasMoved({ number, position }: Body): boolean {
  return position.x !== startX[number] || position.y !== startY[number];
}

function isCrushing(world: Surroundings): boolean {
  for (const crate of world.bodies) {
    if (!hasMoved(crate) || crate.role() !== 'crate') continue;
    for (const runner of world.runners) {
      if (isTangible(runner, world) && runner.overlaps(crate)) return true;
    }
  }
  return false;
}

/** A runner's own move has been reported already, so the sensors are told of the ride alone. */
function reportRide(body: Body, world: Surroundings): void {
  const { previous, number } = body;
  const { x, y } = previous;
  previous.x = startX[number];
  previous.y = startY[number];
  world.reportMove(body);
  previous.x = x;
  previous.y = y;
}
