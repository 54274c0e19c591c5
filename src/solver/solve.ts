import type { Course } from '../game/course.ts';
import { scriptOf } from './moves.ts';
import { confirm, type Referee } from './referee.ts';
import { Sandbox } from './sandbox.ts';
import { search, type Effort, type SearchOptions } from './search.ts';
import { shorten } from './shorten.ts';
import { SLICE_TICKS, type Task } from './task.ts';

export interface SolveProgress extends Effort {
  /** Once it has a clear and is shortening it. */
  lines?: number;
}

/** A missing script does not prove that there is no clear: the search is never complete. */
export interface Solved extends Effort {
  script?: string;
}

const SHORTENING_TICKS = 3_000_000;

/** Finds a clear, shortens it, and confirms it. The same seed and ticks give the same result. */
export function* solve(
  course: Course,
  referee: Referee,
  options: SearchOptions = {},
): Task<SolveProgress, Solved> {
  const { clear, ...effort } = yield* search(course, referee.judge, options);
  if (!clear) return effort;

  const sandbox = new Sandbox(course, referee.judge, options);
  let best = clear;
  let sliceEnd = 0;
  for (best of shorten(sandbox, clear)) {
    if (sandbox.ticks < sliceEnd) continue;
    if (sandbox.ticks > SHORTENING_TICKS || options.isOutOfTime?.()) break;
    sliceEnd = sandbox.ticks + SLICE_TICKS;
    yield { ...effort, lines: best.length };
  }
  return { ...effort, script: confirm(course, scriptOf(best), referee) };
}
