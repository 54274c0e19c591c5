import type { Course } from '../game/course.ts';
import { Explorer } from './explorer.ts';
import { movesOf, scriptOf, type Move } from './moves.ts';
import { Random } from './random.ts';
import { confirm, type Referee } from './referee.ts';
import { Sandbox, type Bans } from './sandbox.ts';
import { shorten } from './shorten.ts';
import type { Task } from './task.ts';
import { T } from './tune.ts';

export interface SolveOptions extends Bans {
  seed?: number;
  /** The search gives up after playing this many. */
  ticks?: number;
  /** Asked after each slice. It ends the search, or the shortening of what was found. */
  isOutOfTime?: () => boolean;
  /** Bodies that it may give to terminals. It writes none of its own. */
  answers?: readonly string[];
  /** Scripts to search onward from, at every point along them. */
  leads?: readonly string[];
}

/** What has been tried. */
export type Effort = {
  ticks: number;
  /** Moments of play that it could tell apart, in its largest round. */
  positions: number;
  /** Settings of the stage's levers, doors, keys and the like, in its largest round. */
  situations: number;
};

export interface SolveProgress extends Effort {
  /** Once it has a clear and is shortening it. */
  lines?: number;
}

/** Equal presents can have different pasts, so no script never means that there is none. */
export interface Solved extends Effort {
  script?: string;
}

const SLICE_TICKS = 10_000;
const SHORTENING_TICKS = 3_000_000;
/** A round ends at either of these, which bounds the memory. */
const MAX_TREE_BYTES = 120 * 2 ** 20;
const MAX_POSITIONS = 600_000;

/** Looks for a clear. The same seed and budget of ticks give the same result. */
export function* solve(
  course: Course,
  referee: Referee,
  options: SolveOptions = {},
): Task<SolveProgress, Solved> {
  const sandbox = new Sandbox(course, referee.accepts, options);
  const effort = { ticks: 0, positions: 0, situations: 0 };
  let clear = yield* search(sandbox, options, effort);
  if (!clear) return effort;

  let sliceEnd = 0;
  for (clear of shorten(sandbox, clear)) {
    if (sandbox.ticks < sliceEnd) continue;
    if (sandbox.ticks > effort.ticks + SHORTENING_TICKS || options.isOutOfTime?.()) break;
    sliceEnd = sandbox.ticks + SLICE_TICKS;
    yield { ...effort, lines: clear.length };
  }
  return { ...effort, script: confirm(course, scriptOf(clear), referee) };
}

/** Starts afresh in ever longer rounds, since an unlucky archive can stay stuck. */
function* search(
  sandbox: Sandbox,
  { seed = 1, ticks = Infinity, isOutOfTime, answers = [], leads = [] }: SolveOptions,
  effort: Effort,
): Task<SolveProgress, readonly Move[] | undefined> {
  const random = new Random(seed);
  for (let round = 0; ; round++) {
    const roundEnd = sandbox.ticks + T.round * T.grow ** round;
    const explorer = new Explorer(sandbox, random, answers, T.policy < 0 ? round % 2 : T.policy);
    const { archive } = explorer;
    let clear: Move[] | undefined;
    for (const lead of leads) clear ??= explorer.follow(movesOf(lead));
    do {
      const sliceEnd = Math.min(sandbox.ticks + SLICE_TICKS, ticks);
      while (!clear && sandbox.ticks < sliceEnd) clear = explorer.explore();
      effort.ticks = sandbox.ticks;
      effort.positions = Math.max(effort.positions, archive.size);
      effort.situations = Math.max(effort.situations, archive.situations);
      if (clear || sandbox.ticks >= ticks || isOutOfTime?.()) return clear;
      yield { ...effort };
    } while (
      sandbox.ticks < roundEnd &&
      sandbox.tree.bytes < MAX_TREE_BYTES &&
      archive.size < MAX_POSITIONS
    );
  }
}
