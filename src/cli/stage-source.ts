// Wherever the command takes a stage, it takes a built-in id, a file or a code.
import { isCode, isStagePath } from '../launch/options.ts';
import { stageById } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import type { Context } from './context.ts';

/** `source` has been through `parseStage`. The reader is large, so it loads only if needed. */
export async function loadStage(source: string, context: Context): Promise<Stage> {
  if (!isStagePath(source) && !isCode(source)) return stageById(source);
  return (await import('./own-stage.ts')).readOwnStage(source, context);
}
