import type { Run } from '../game/run.ts';
import type { PromptId, Stage } from '../stages/stage.ts';

/** Prompts that have been obeyed. They belong to the attempt, and no rewind brings them back. */
const obeyed = new WeakMap<Run, Set<PromptId>>();

/** Notes which prompts the player has now obeyed, and gives the one to show. */
export function advancePrompts({ prompts = [] }: Stage, run: Run): PromptId | undefined {
  const done = obeyed.get(run) ?? new Set();
  obeyed.set(run, done);
  for (const prompt of prompts) if (prompt.until?.(run)) done.add(prompt.id);
  return prompts.find((prompt) => !done.has(prompt.id) && (prompt.when?.(run) ?? true))?.id;
}
