// Wherever the command takes a stage, it takes a built-in id, a file or a code.
import { isCode, isStagePath, stageName } from '../launch/options.ts';
import { readCode } from '../stages/code.ts';
import { describeFault } from '../stages/fault.ts';
import { stageById } from '../stages/index.ts';
import { LIMITS } from '../stages/limits.ts';
import { readStage } from '../stages/read.ts';
import type { Stage } from '../stages/stage.ts';
import { translate } from '../text/index.ts';
import { UsageError, type Context } from './context.ts';
import { readText } from './files.ts';

/** `source` has been through `parseStage`. A faulty one throws a line for each of its faults. */
export async function loadStage(source: string, context: Context): Promise<Stage> {
  if (!isStagePath(source) && !isCode(source)) return stageById(source);
  const { stage, faults } = isCode(source)
    ? readCode(source)
    : readStage(await readText(source, context, LIMITS.bytes));
  if (stage) return stage;
  const name = stageName(source);
  const lines = faults.map((fault) => describeFault(fault, translate.bind(null, 'en')));
  throw new UsageError(lines.map((line) => `${name}: ${line}`));
}
