import { Replay, TRUSTING, type Judge } from '../game/replay.ts';
import { parseScript, type Step } from '../game/script.ts';
import { STAGES } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { State } from './state.ts';
import { FRESH_STATUS } from './status.ts';

export async function loadJudge(): Promise<Judge> {
  return (await import('../terminals/script-judge.ts')).JUDGE;
}

/** The judge loads only if there is an answer to put to it. */
export async function judgeFor(steps: readonly Step[]): Promise<Judge> {
  return steps.some(({ kind }) => kind === 'answer') ? loadJudge() : TRUSTING;
}

/** The tests put every built-in answer to the judge, but only the judge can make a table. */
export function needsJudge(stage: Stage): boolean {
  return stage.pieces.some(({ kind }) => kind === 'function');
}

/** A built-in stage's stored solution, ready to play. */
export function demoOf(stage: Stage, hasher: Hasher, judge = TRUSTING): Replay {
  return new Replay(stage, parseScript(stage.solution ?? ''), hasher, judge);
}

/** The first stage's solution, from its start, to play behind the title. */
export function titleDemo(hasher: Hasher): Pick<State, 'stage' | 'run' | 'demo' | 'status'> {
  const [stage] = STAGES;
  const replay = demoOf(stage, hasher);
  return { stage, run: replay.run, demo: { replay }, status: FRESH_STATUS };
}
