import { TimelineError } from '../timeline/errors.ts';
import type { Hasher } from '../timeline/hasher.ts';
import { ImpossibleStateError } from './codec.ts';
import { factTest, presentTest } from './conditions.ts';
import type { Condition, PresentCondition, RunFact } from './conditions.ts';
import type { Controls } from './controls.ts';
import type { Course, DeadEnd, Prompt } from './course.ts';
import type { GameEvent } from './events.ts';
import { atomsOf, compile, type Test } from './logic.ts';
import type { PieceOf } from './mechanics/index.ts';
import type { Program } from './program.ts';
import { Recording } from './recording.ts';
import { Retries } from './retries.ts';
import { accept, Attempt, install, isTrapped, step } from './step.ts';
import type { Code } from './tables.ts';
import type { Trail } from './trail.ts';
import { World } from './world.ts';

/** An attempt as a player has it: on the real timeline, with the stage's prompts and dead ends. */
export class Run extends Attempt<Recording> {
  readonly prompts: readonly Prompt[];
  readonly deadEnds: readonly DeadEnd[];
  readonly retries = new Retries();
  /** `trapped` can happen on any stage; a stage states the others for itself. */
  deadEnd: DeadEnd | 'trapped' | undefined = undefined;
  /** For each prompt, 1 once it has been obeyed. No rewind brings it back. */
  readonly obeyed: Uint8Array;
  /** What the trail marks frames for, in the order of its marks. */
  readonly #remembered: readonly PresentCondition[];
  readonly #tests = new Map<Condition, Test>();
  /** The oldest frame that the condition being tested may count on. */
  #horizon = 0;

  /** `asked` is any condition beyond the course's own that `holds` will be given. */
  constructor(course: Course, hasher: Hasher, asked: readonly Condition[] = [], seed = 0) {
    const world = new World(course, seed);
    const remembered = rememberedIn([...conditionsOf(course), ...asked]);
    const marks = remembered.map((condition) => presentTest(condition, world));
    super(world, new Recording(world, course.historyFrames, hasher, marks));
    this.prompts = course.prompts;
    this.deadEnds = course.deadEnds;
    this.obeyed = new Uint8Array(course.prompts.length);
    this.#remembered = remembered;
  }

  /** With `ticksAhead`: whether it would hold if the present stood still for that long. */
  holds(condition: Condition, ticksAhead = 0): boolean {
    const { now, oldest, capacity } = this.past.trail;
    this.#horizon = Math.min(Math.max(oldest, now + ticksAhead - capacity), now);
    return (this.#tests.get(condition) ?? this.#compile(condition))();
  }

  /** Apart from `holds`, since a function with a closure in it allocates on every call. */
  #compile(condition: Condition): Test {
    const test = compile(condition, (fact) => this.#testOf(fact));
    this.#tests.set(condition, test);
    return test;
  }

  #testOf(fact: RunFact): Test {
    const { world } = this;
    const { trail } = this.past;
    if (typeof fact === 'string') return factTest(fact, world);
    if ('remembered' in fact) {
      const mark = this.#remembered.indexOf(fact.remembered);
      return () => trail.lastMarked(mark) >= this.#horizon;
    }
    if ('movedLeft' in fact) return () => hasMovedLeft(trail, this.#horizon, fact.movedLeft);
    if (!('is' in fact)) return factTest(fact, world);
    if (fact.is === 'rewindingFast') return () => this.rewindSpeed > 1;
    if (fact.is === 'deadEnd') return () => this.deadEnd !== undefined;
    return factTest({ is: fact.is }, world);
  }
}

/**
 * Advances the game by one tick: the only function that does, for the window, the tests and the
 * command alike. A damaged history throws. Pass false for `isLookedAt` if nobody sees this tick
 * and the next has the same controls: the search for a dead end is then left to that one.
 */
export function tick(run: Run, controls: Controls, isLookedAt = true): readonly GameEvent[] {
  const wasRewinding = run.world.fixed.rewindPress !== 'none';
  const frame = run.past.trail.now;
  run.world.rememberBefore();
  step(run, controls);
  run.retries.note(run, wasRewinding, frame);

  // Where a rewind is only passing through says nothing about whether the stage is lost.
  if (run.rewindSpeed === 0 && (isLookedAt || run.world.fixed.rewindForced)) {
    const deadEnd = deadEndOf(run);
    if (deadEnd && !run.deadEnd) run.world.emit('dead-end');
    run.deadEnd = deadEnd;
  }
  return finishTick(run);
}

export function acceptTerminal(run: Run, terminal: PieceOf<'terminal'>): readonly GameEvent[] {
  run.world.rememberBefore();
  accept(run, terminal);
  return finishTick(run);
}

export function installCode(run: Run, program: Program, code: Code): readonly GameEvent[] {
  run.world.rememberBefore();
  install(run, program, code);
  run.past.sweepTables();
  return finishTick(run);
}

export function promptOf(run: Run): Prompt | undefined {
  return run.prompts.find(
    ({ when }, index) => !run.obeyed[index] && (when === undefined || run.holds(when)),
  );
}

/** Ticks until the last way out leaves the timeline, once that is near enough to warn of. */
export function ticksToDeadEnd(run: Run): number | undefined {
  if (run.world.state.cleared) return undefined;
  for (const { when, warningTicks = 0 } of run.deadEnds) {
    if (!run.holds(when, warningTicks) || run.holds(when)) continue;
    let safe = 0;
    for (let lost = warningTicks; lost - safe > 1;) {
      const middle = (safe + lost) >> 1;
      if (run.holds(when, middle)) lost = middle;
      else safe = middle;
    }
    return safe;
  }
  return undefined;
}

/** Whether what a tick threw means that the history can no longer be trusted. */
export function isHistoryDamage(error: unknown): boolean {
  return error instanceof TimelineError || error instanceof ImpossibleStateError;
}

function finishTick(run: Run): readonly GameEvent[] {
  const { events } = run.world;
  const { trail } = run.past;
  const { prompts } = run;
  if (events.includes('crystal')) trail.crystalFrame = trail.now;
  for (let index = 0; index < prompts.length; index++) {
    const { until } = prompts[index];
    if (until !== undefined && !run.obeyed[index] && run.holds(until)) run.obeyed[index] = 1;
  }
  return events;
}

function deadEndOf(run: Run): Run['deadEnd'] {
  if (run.world.state.cleared) return undefined;
  for (const deadEnd of run.deadEnds) if (run.holds(deadEnd.when)) return deadEnd;
  return isTrapped(run) ? 'trapped' : undefined;
}

function conditionsOf({ prompts, deadEnds }: Course): Condition[] {
  const all = [
    ...prompts.map(({ until }) => until),
    ...[...prompts, ...deadEnds].map(({ when }) => when),
  ];
  return all.filter((condition) => condition !== undefined);
}

function rememberedIn(conditions: readonly Condition[]): PresentCondition[] {
  return conditions
    .flatMap((condition) => atomsOf(condition))
    .flatMap(({ atom }) =>
      typeof atom === 'object' && 'remembered' in atom ? [atom.remembered] : [],
    );
}

function hasMovedLeft(trail: Trail, oldest: number, distance: number): boolean {
  let leftmostLater = trail.x(trail.now);
  for (let frame = trail.now; frame >= oldest; frame--) {
    if (trail.x(frame) >= leftmostLater + distance) return true;
    leftmostLater = Math.min(leftmostLater, trail.x(frame));
  }
  return false;
}
