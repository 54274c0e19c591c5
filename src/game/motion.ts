// How the pieces that are bodies move. They stay on whole px.
import type { Body } from './body.ts';
import { firstTouched, slideAcross, slideDown } from './collision.ts';
import { overlap, rect, right, toUnits, type Point, type Rect } from './geometry.ts';
import type { BaseSpec, Piece, Surroundings } from './mechanics/mechanic.ts';
import type { RectList } from './solids.ts';

/** In px a tick. */
const PIECE_FALL_SPEED = 6;

type Movable = Piece<BaseSpec, { x: number; y: number }>;

/** In px: more than any piece moves in a tick. */
const LONGEST_MOVE = 8;

export const ANYWHERE = rect(-0x8000, -0x8000, 0x10000, 0x10000);

const trial = rect(0, 0, 0, 0);

export function startAtRect({ rect: { x, y } }: BaseSpec): Point {
  return { x, y };
}

export function boxOf({ box, state }: Movable): Rect {
  box.x = state.x;
  box.y = state.y;
  return box;
}

/** Where a piece would be after a move. It is good until the next call. */
export function boxAfter({ box, state }: Movable, dx: number, dy: number): Rect {
  trial.x = state.x + dx;
  trial.y = state.y + dy;
  trial.width = box.width;
  trial.height = box.height;
  return trial;
}

/** All that a piece could meet in one tick. The list is good until the solids are next asked. */
export function solidsAround(piece: Movable, world: Surroundings): RectList {
  const area = boxAfter(piece, -LONGEST_MOVE, -LONGEST_MOVE);
  area.width += 2 * LONGEST_MOVE;
  area.height += 2 * LONGEST_MOVE;
  return world.solids.within(area, piece.box);
}

export function isBlocked(piece: Movable, dx: number, dy: number, solids: RectList): boolean {
  const box = boxAfter(piece, dx, dy);
  for (let index = 0; index < solids.count; index++) {
    if (overlap(solids.items[index], box)) return true;
  }
  return false;
}

/** Moves along one axis, a px at a time, until a solid is in the way. Says whether it moved. */
export function slide(piece: Movable, dx: number, dy: number, solids: RectList): boolean {
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let moved = 0;
  for (; moved < Math.abs(dx + dy); moved++) {
    if (isBlocked(piece, stepX, stepY, solids)) break;
    piece.state.x += stepX;
    piece.state.y += stepY;
  }
  return moved > 0;
}

/** Says whether the piece is unsupported. One that has left the stage rests just below it. */
export function fall(piece: Movable, solids: RectList, world: Surroundings): boolean {
  return piece.state.y >= world.size.height || slide(piece, 0, PIECE_FALL_SPEED, solids);
}

/** For a piece that mostly rests: finding its floor is quicker than listing all that is near. */
export function restOrFall(piece: Movable, world: Surroundings): void {
  if (world.solids.blocks(boxAfter(piece, 0, 1), piece.box)) return;
  fall(piece, solidsAround(piece, world), world);
}

/**
 * A solid that rewinds into a piece lifts it if it is under its middle, and pushes it aside if
 * not. With no room for either, the piece stays where it is, and waits.
 */
export function makeWay(piece: Movable, world: Surroundings): void {
  const box = boxOf(piece);
  const intruders = world.solids.within(box, box, true);
  if (intruders.count === 0) return;
  const solid = intruders.items[0];
  // Twice each middle, which keeps them whole numbers.
  const middle = 2 * box.x + box.width;
  const isUnder = 2 * solid.x <= middle && middle <= 2 * right(solid);
  const isLow = box.y - solid.y <= box.height;
  const onTop = Math.min(Math.max(box.x, solid.x), right(solid) - box.width);
  if (isUnder && isLow && moveTo(piece, onTop, solid.y - box.height, world)) return;
  const leansLeft = middle < solid.x + right(solid);
  moveTo(piece, leansLeft ? solid.x - box.width : right(solid), piece.state.y, world);
}

function moveTo(piece: Movable, x: number, y: number, world: Surroundings): boolean {
  const { state } = piece;
  const goal = boxAfter(piece, x - state.x, y - state.y);
  const isInside = x >= 0 && y >= 0 && right(goal) <= world.size.width;
  if (!isInside || world.solids.blocks(goal, piece.box)) return false;
  state.x = x;
  state.y = y;
  return true;
}

/** Takes along whatever stood on a solid that has just moved, along one axis, to `box`. */
export function carryRiders(box: Rect, dx: number, dy: number, world: Surroundings): void {
  for (const body of world.bodies) {
    if (!body.isLoose() || world.isBeingRewound(body)) continue;
    trial.x = box.x - dx;
    trial.y = box.y - dy;
    trial.width = box.width;
    trial.height = box.height;
    if (body.standsOn(trial)) shove(body, dx, dy, world);
  }
}

/** Along one axis, in units. A runner who is inside a solid stays there. */
export function shoveRunner(runner: Point, dx: number, dy: number, world: Surroundings): void {
  const solids = world.solids.around(runner);
  if (firstTouched(runner, solids)) return;
  if (dx === 0) slideDown(runner, dy, solids);
  else slideAcross(runner, dx, solids);
}

function shove(body: Body, dx: number, dy: number, world: Surroundings): void {
  const { position } = body;
  if (body.isRunner()) return shoveRunner(position, toUnits(dx), toUnits(dy), world);
  trial.width = body.box.width;
  trial.height = body.box.height;
  for (let moved = 0; moved < Math.abs(dx + dy); moved++) {
    trial.x = position.x + Math.sign(dx);
    trial.y = position.y + Math.sign(dy);
    if (world.solids.blocks(trial, body.box)) return;
    position.x = trial.x;
    position.y = trial.y;
  }
}
