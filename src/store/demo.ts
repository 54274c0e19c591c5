import { Replay } from '../game/replay.ts';
import { parseScript } from '../game/script.ts';
import { STAGES } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import type { Hasher } from '../timeline/hasher.ts';
import type { Answer, State } from './state.ts';
import { FRESH_STATUS } from './status.ts';

/** A stage's stored solution, ready to play. */
export function demoOf(stage: Stage, hasher: Hasher, onAnswer?: (answer: Answer) => void): Replay {
  // The tests put every stored answer to the judge, so a demo need not load it.
  return new Replay(stage, parseScript(stage.solution ?? ''), hasher, (puzzle, body) => {
    onAnswer?.({ puzzle, body });
    return true;
  });
}

/** The first stage's solution, from its start, to play behind the title. */
export function titleDemo(hasher: Hasher): Pick<State, 'stage' | 'run' | 'demo' | 'status'> {
  const [stage] = STAGES;
  const replay = demoOf(stage, hasher);
  return { stage, run: replay.run, demo: { replay }, status: FRESH_STATUS };
}
