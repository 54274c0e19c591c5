import { Replay, type Accepts } from '../game/replay.ts';
import { parseScript } from '../game/script.ts';
import { STAGES } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { State } from './state.ts';
import { FRESH_STATUS } from './status.ts';

/** The tests put every built-in answer to the judge, so a built-in solution need not load it. */
export const TRUSTING: Accepts = () => true;

/** A built-in stage's stored solution, ready to play. */
export function demoOf(stage: Stage, hasher: Hasher): Replay {
  return new Replay(stage, parseScript(stage.solution ?? ''), hasher, TRUSTING);
}

/** The first stage's solution, from its start, to play behind the title. */
export function titleDemo(hasher: Hasher): Pick<State, 'stage' | 'run' | 'demo' | 'status'> {
  const [stage] = STAGES;
  const replay = demoOf(stage, hasher);
  return { stage, run: replay.run, demo: { replay }, status: FRESH_STATUS };
}
