// The rules of one tick, over any kind of history.
import type { Body } from './body.ts';
import { NO_CONTROLS, type Controls } from './controls.ts';
import { toUnits } from './geometry.ts';
import type { PieceOf } from './mechanics/index.ts';
import { Pinning } from './pinning.ts';
import { steer } from './player.ts';
import type { Program } from './program.ts';
import { moveRunner, movesBefore, ride } from './runners.ts';
import type { Code } from './tables.ts';
import type { World } from './world.ts';

/** In frames a tick. */
export const FAST_REWIND = 3;

/** Why play is holding still. */
export type Hold = 'oldest' | 'stuck' | 'dead' | 'cleared';

/** The frames behind a world. The game keeps them in the timeline; the solver, in a tree. */
export interface Past {
  /** How many frames can be rewound. */
  readonly frames: number;
  /** Adds the world's recorded layer as the newest frame. */
  record(): void;
  /** Forgets the newest frame, and puts the recorded layer back to the one before it. */
  rewind(): void;
}

/** A world and its past. */
export class Attempt<History extends Past = Past> {
  readonly world: World;
  readonly past: History;
  readonly pinning: Pinning;
  /** Frames a tick that the last tick went back by; 0 if it went forward or held still. */
  rewindSpeed: 0 | 1 | typeof FAST_REWIND = 0;
  hold: Hold | undefined = undefined;

  constructor(world: World, past: History) {
    this.world = world;
    this.past = past;
    this.pinning = new Pinning(world);
  }
}

/** Its outcome depends on the world's two layers, the past and the controls, and on nothing else. */
export function step(attempt: Attempt, controls: Controls): void {
  const { world } = attempt;
  world.beginTick();
  if (!world.state.cleared) world.fixed.ticksPlayed++;
  attempt.rewindSpeed = 0;
  world.isRewinding = world.fixed.rewindForced || controls.rewind;
  world.runner.controls = world.isRewinding ? NO_CONTROLS : controls;

  if (!world.isRewinding) playForward(attempt);
  else rewind(attempt, world.fixed.rewindForced || controls.fast ? FAST_REWIND : 1);
}

/** Takes no tick: the world waits while the player is at a terminal. */
export function accept({ world }: Attempt, { state }: PieceOf<'terminal'>): void {
  world.beginTick();
  if (state.accepted) return;
  state.accepted = 1;
  world.emit('accepted');
  world.isRewinding = false;
  world.call(world.calls.settle);
}

/** Takes no tick either. What calls the function reads the new table on the next. */
export function install({ world }: Attempt, program: Program, code: Code): void {
  world.beginTick();
  program.load(code);
  world.emit('accepted');
}

/** Inside something that does not rewind, with no frame left to go back to. */
export function isTrapped({ world, past }: Attempt): boolean {
  return past.frames === 0 && isInFixedSolidOrHazard(world);
}

function isInFixedSolidOrHazard(world: World): boolean {
  for (const piece of world.pieces) {
    if (piece.spec.layer !== 'fixed') continue;
    const solid = piece.mechanic.solid?.(piece);
    if (solid && world.runner.touches(solid)) return true;
    if (piece.mechanic.harms?.(piece, world.runner)) return true;
  }
  return false;
}

function playForward(attempt: Attempt): void {
  const { world } = attempt;
  const isReleasedInPin = world.fixed.rewindPress === 'started' && attempt.pinning.holdsAny();
  if (world.fixed.rewindPress !== 'none') {
    world.fixed.rewindPress = 'none';
    attempt.pinning.release();
    world.call(world.calls.rewindReleased);
  }
  attempt.hold = holdOf(attempt);
  if (attempt.hold) return;
  if (isReleasedInPin) return recordPinnedFrame(attempt);

  if (world.hasEchoes) world.tapes.write(world.runner.controls);
  world.call(world.calls.beforeMove);
  if (world.hasEchoes) moveRunners(world);
  else movePlayer(world);
  world.call(world.calls.relocate);
  world.call(world.calls.afterMove);
  movePieces(world);
  if (!world.state.cleared) harmRunners(world);
  attempt.past.record();
  attempt.hold = holdOf(attempt);
}

/**
 * A pin catches a body at its edge, one step from leaving. So nothing moves on the tick of release:
 * without a frame of the body still inside, the next rewind would pass the pin.
 */
function recordPinnedFrame({ world, past }: Attempt): void {
  if (world.hasEchoes) world.tapes.write(NO_CONTROLS);
  past.record();
}

function moveRunners(world: World): void {
  let last: Body | undefined;
  // At most three, so finding the next each time is quicker than sorting, and allocates nothing.
  for (;;) {
    let next: Body | undefined;
    for (const body of world.runners) {
      const isWaiting = body.isRunner() && body !== last && (!last || movesBefore(last, body));
      if (isWaiting && (!next || movesBefore(body, next))) next = body;
    }
    if (!next) return;
    const echo = world.ownerOf(next);
    if (echo) echo.mechanic.run?.(echo, world);
    else movePlayer(world);
    last = next;
  }
}

function movePlayer(world: World): void {
  const { player, runner } = world;
  if (world.hasEchoes && player.grounded) ride(runner, world);
  if (steer(player, runner.controls)) world.emit('jump');
  world.push(player);
  moveRunner(runner, player, world);
  if (player.pose === 'land') world.emit('land');
  world.reportMove(runner);
}

/** The pieces' share of a tick. In a rewind, what is outside the snapshot goes on forward. */
function movePieces(world: World): void {
  const { calls, programs } = world;
  for (let index = 0; index < programs.length; index++) programs[index].tick(world.isRewinding);
  world.call(calls.advance);
  world.call(calls.moveBody);
  world.bodyIndex.isStale = true;
  world.call(calls.moveItem);
  world.react();
}

function harmRunners(world: World): void {
  for (const body of world.runners) {
    if (!body.isRunner() || !isHarmed(body, world)) continue;
    const echo = world.ownerOf(body);
    if (echo) echo.mechanic.kill?.(echo, world);
    else {
      world.player.dead = true;
      world.emit('death');
    }
  }
}

function isHarmed(runner: Body, world: World): boolean {
  for (const { piece, act } of world.calls.harms) if (act(piece, runner)) return true;
  return runner.y >= toUnits(world.size.height);
}

function holdOf(attempt: Attempt): Hold | undefined {
  const { world } = attempt;
  if (world.state.cleared) return 'cleared';
  if (world.player.dead) return 'dead';
  return isTrapped(attempt) || world.isPlayerInSolid() ? 'stuck' : undefined;
}

function rewind(attempt: Attempt, speed: 1 | typeof FAST_REWIND): void {
  const { world, past, pinning } = attempt;
  const { fixed, calls } = world;
  if (fixed.rewindPress === 'none') {
    fixed.rewindPress = 'pressed';
    world.call(calls.rewindPressed);
  }
  if (past.frames === 0) {
    fixed.rewindForced = false;
    attempt.hold = 'oldest';
    return;
  }
  if (fixed.rewindPress === 'pressed') {
    fixed.rewindPress = 'started';
    for (const program of world.programs) program.countRewind();
    world.call(calls.rewindStarted);
  }

  for (let frame = 0; frame < speed && past.frames > 0; frame++) {
    if (world.hasEchoes) world.tapes.erase();
    pinning.setAside();
    past.rewind();
    pinning.putBack();
    fixed.framesRewound++;
    world.call(calls.frameRestored);
  }
  movePieces(world);
  if (past.frames === 0) fixed.rewindForced = false;
  attempt.rewindSpeed = speed;
  attempt.hold = undefined;
}
