// The real replay, which confirms every script that the solver or the audit reports.
import type { Condition } from '../game/conditions.ts';
import type { Course } from '../game/course.ts';
import { Replay, type Judge } from '../game/replay.ts';
import { parseScript } from '../game/script.ts';
import type { Hasher } from '../timeline/hasher.ts';

export interface Referee {
  hasher: Hasher;
  judge: Judge;
}

export function replayOf(
  course: Course,
  script: string,
  { hasher, judge }: Referee,
  asked?: readonly Condition[],
): Replay {
  return new Replay(course, parseScript(script), hasher, judge, asked);
}

/** Throws unless a clear that was found in the sandbox is one in the game too. */
export function confirm(course: Course, script: string, referee: Referee): string {
  if (replayOf(course, script, referee).finish().run.world.state.cleared) return script;
  throw new Error(`the solver and the game disagree about this script:\n${script}`);
}
