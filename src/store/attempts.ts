import type { Run } from '../game/run.ts';
import { ScriptWriter } from '../game/script-writer.ts';

/** Kept by run, so a run that comes back from a reset or from behind a demo brings its script. */
const writers = new WeakMap<Run, ScriptWriter>();

/** All that the player has done in a run. Whatever moves the run must also tell this. */
export function scriptOfAttempt(run: Run): ScriptWriter {
  const writer = writers.get(run) ?? new ScriptWriter(run.world.seed);
  writers.set(run, writer);
  return writer;
}
