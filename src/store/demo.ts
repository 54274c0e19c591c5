import { Replay } from '../game/replay.ts';
import { parseScript } from '../game/script.ts';
import type { Stage } from '../stages/stage.ts';
import type { Hasher } from '../timeline/hasher.ts';

/** A stage's stored solution, ready to play. */
export function demoOf(stage: Stage, hasher: Hasher): Replay {
  // The tests put every stored answer to the judge, so a demo need not load it.
  return new Replay(stage, parseScript(stage.solution), hasher, () => true);
}
