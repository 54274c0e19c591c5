import { TimelineError } from '../timeline/errors.ts';
import type { Hasher } from '../timeline/hasher.ts';
import { History } from '../timeline/history.ts';
import { GameStateCodec, ImpossibleStateError } from './codec.ts';
import { TICKS_PER_SECOND, type Controls } from './controls.ts';
import { DeadEndWatch, type DeadEndCause, type DeadEndRule } from './dead-end.ts';
import type { GameEvent } from './events.ts';
import type { PartOf } from './mechanics/index.ts';
import { accept } from './mechanics/terminal.ts';
import { Trail } from './trail.ts';
import { World, type Layout } from './world.ts';

const HISTORY_FRAMES = 20 * TICKS_PER_SECOND;
const FAST_REWIND = 3;

/** All that the rules need to know about a stage. */
export interface Course extends Layout {
  /** 20 s unless given. */
  historyFrames?: number;
  deadEnd?: DeadEndRule;
}

/** Why play is holding still. */
export type Hold = 'oldest' | 'stuck' | 'dead' | 'cleared';

/** One attempt at a stage: its world, and the history behind it. */
export interface Run {
  readonly world: World;
  readonly codec: GameStateCodec;
  readonly history: History;
  readonly trail: Trail;
  readonly watch: DeadEndWatch;
  /** Frames a tick that the last tick went back by; 0 if it went forward or held still. */
  rewindSpeed: 0 | 1 | typeof FAST_REWIND;
  /** Where a press of rewind has got to: it is `pressed` until it has restored a frame. */
  rewindPress: 'none' | 'pressed' | 'started';
  hold: Hold | undefined;
  deadEnd: DeadEndCause | undefined;
}

export function startRun(course: Course, hasher: Hasher): Run {
  const frames = course.historyFrames ?? HISTORY_FRAMES;
  const world = new World(course);
  const codec = new GameStateCodec(world.state);
  const trail = new Trail(frames, world.player);
  return {
    world,
    codec,
    history: new History(hasher, codec, frames),
    trail,
    watch: new DeadEndWatch(course.deadEnd, world, trail),
    rewindSpeed: 0,
    rewindPress: 'none',
    hold: undefined,
    deadEnd: undefined,
  };
}

/**
 * Advances the game by one tick: the only function that does, for the window, the tests and the
 * command alike. The events that it returns are good until the next call. A damaged history throws.
 */
export function tick(run: Run, controls: Controls): readonly GameEvent[] {
  const { world } = run;
  world.beginTick();
  if (!world.state.cleared) world.fixed.ticksPlayed++;
  run.rewindSpeed = 0;

  if (world.fixed.rewindForced) rewind(run, FAST_REWIND);
  else if (controls.rewind) rewind(run, controls.fast ? FAST_REWIND : 1);
  else playForward(run, controls);

  // Where a rewind is only passing through says nothing about whether the stage is lost.
  if (run.rewindSpeed === 0) {
    const cause = run.watch.cause();
    if (cause && !run.deadEnd) world.emit('dead-end');
    run.deadEnd = cause;
  }
  return eventsOf(run);
}

/** Takes no tick: the world waits while the player is at a terminal. */
export function acceptTerminal(run: Run, terminal: PartOf<'terminal'>): readonly GameEvent[] {
  run.world.beginTick();
  accept(terminal, run.world);
  run.world.call('follow');
  return eventsOf(run);
}

/** Whether what a tick threw means that the history can no longer be trusted. */
export function isHistoryDamage(error: unknown): boolean {
  return error instanceof TimelineError || error instanceof ImpossibleStateError;
}

/** What has just happened, with the crystal's moment marked on the trail. */
function eventsOf({ world, trail }: Run): readonly GameEvent[] {
  if (world.events.includes('crystal')) trail.crystalFrame = trail.now;
  return world.events;
}

function playForward(run: Run, controls: Controls): void {
  const { world, history, trail } = run;
  if (run.rewindPress !== 'none') world.call('rewindReleased');
  run.rewindPress = 'none';

  if (!holdOf(run)) {
    world.stepForward(controls);
    history.record(run.codec);
    trail.push(world.player, history.newestDeltaBytes);
    run.watch.noteNewFrame();
  }
  run.hold = holdOf(run);
}

function holdOf({ world, watch }: Run): Hold | undefined {
  if (world.state.cleared) return 'cleared';
  if (world.player.dead) return 'dead';
  return watch.isTrapped() || world.isPlayerInSolid() ? 'stuck' : undefined;
}

function rewind(run: Run, speed: 1 | typeof FAST_REWIND): void {
  const { world, history } = run;
  if (run.rewindPress === 'none') {
    run.rewindPress = 'pressed';
    world.call('rewindPressed');
  }
  if (history.frames === 0) {
    run.hold = 'oldest';
    return;
  }
  if (run.rewindPress === 'pressed') {
    run.rewindPress = 'started';
    world.call('rewindStarted');
  }

  for (let frame = 0; frame < speed && history.rewind(run.codec); frame++) {
    run.trail.stepBack();
    world.fixed.framesRewound++;
    world.call('frameRestored');
  }
  world.stepUnrecorded();
  if (history.frames === 0) world.fixed.rewindForced = false;
  run.rewindSpeed = speed;
  run.hold = undefined;
}
