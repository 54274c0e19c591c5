// A script, played out and written down to be drawn.
import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { GameEvent } from '../game/events.ts';
import { toPx, type Point } from '../game/geometry.ts';
import type { Replay } from '../game/replay.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../game/runner-box.ts';
import { ScriptError } from '../game/script.ts';
import type { Task } from '../solver/task.ts';

const TICKS_PER_SLICE = 200;
/** A longer script is played to its end, but drawn only this far. */
const MOST_POINTS = 5 * 60 * TICKS_PER_SECOND;
const MOST_STEPS = 12;
const MILESTONES = ['crystal', 'lever', 'key-take', 'unlock', 'stomp', 'hop', 'apply'] as const;

/** The runner's middle on one tick. */
export interface Moment extends Point {
  isRewind: boolean;
  /** The size of the frame's delta. */
  bytes: number;
}

export interface Route {
  moments: Moment[];
  /** `at` is an index of `moments`. */
  steps: { at: number; what: (typeof MILESTONES)[number] | 'rewind' | 'clear' }[];
  seconds: number;
  rewinds: number;
  isClear: boolean;
}

export function* routeOf(replay: Replay): Task<void, Route> {
  const route: Route = { moments: [], steps: [], seconds: 0, rewinds: 0, isClear: false };
  let wasRewind = false;
  const note = (events: readonly GameEvent[]): void => {
    const { world, past, rewindSpeed } = replay.run;
    const isRewind = rewindSpeed > 0;
    const startsRewind = isRewind && !wasRewind;
    wasRewind = isRewind;
    if (startsRewind) route.rewinds++;
    const at = route.moments.length;
    if (at === MOST_POINTS) return;
    const x = toPx(world.player.x) + RUNNER_WIDTH / 2;
    const y = toPx(world.player.y) + RUNNER_HEIGHT / 2;
    route.moments.push({ x, y, isRewind, bytes: past.trail.deltaBytes(past.trail.now) });
    const met = [...MILESTONES, 'clear' as const].find((event) => events.includes(event));
    const what = startsRewind ? 'rewind' : met;
    if (what && route.steps.length < MOST_STEPS) route.steps.push({ at, what });
  };
  try {
    for (let events = replay.next(); events; events = replay.next()) {
      // A script often goes on holding a key after the clear.
      if (!replay.run.world.state.cleared || events.includes('clear')) note(events);
      if (replay.ticks % TICKS_PER_SLICE === 0) yield;
    }
  } catch (error) {
    if (error instanceof ScriptError) return route;
    throw error;
  }
  const { state, fixed } = replay.run.world;
  return { ...route, seconds: fixed.ticksPlayed / TICKS_PER_SECOND, isClear: state.cleared };
}
