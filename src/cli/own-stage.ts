// A stage that the command is given as a file or a code.
import { isCode, stageName } from '../launch/options.ts';
import { readCode } from '../stages/code.ts';
import { describeFault } from '../stages/fault.ts';
import { LIMITS } from '../stages/limits.ts';
import { readStage } from '../stages/read.ts';
import type { Stage } from '../stages/stage.ts';
import { translate } from '../text/index.ts';
import { UsageError, type Context } from './context.ts';
import { readText } from './files.ts';

/** A faulty one throws a line for each of its faults. */
export async function readOwnStage(source: string, context: Context): Promise<Stage> {
  const { stage, faults } = isCode(source)
    ? readCode(source)
    : readStage(await readText(source, context, LIMITS.bytes));
  if (stage) return stage;
  const name = stageName(source);
  const lines = faults.map((fault) => describeFault(fault, translate.bind(null, 'en')));
  throw new UsageError(lines.map((line) => `${name}: ${line}`));
}
