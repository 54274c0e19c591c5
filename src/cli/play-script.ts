import { Replay, TRUSTING, type Judge } from '../game/replay.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import type { Stage } from '../stages/stage.ts';
import { translate } from '../text/index.ts';
import { loadHasher } from '../timeline/hasher.ts';
import { UsageError, type Context } from './context.ts';
import { displayName, MB, readText } from './files.ts';

/** Room for a million lines that each hold every control, saved as UTF-16 with CRLF. */
const MAX_SCRIPT_BYTES = 80 * MB;

/** The judge is half of the command's code, so it loads only when it may be needed. */
export async function loadJudge(): Promise<Judge> {
  return (await import('../terminals/script-judge.ts')).JUDGE;
}

/** Reads a script file and hands it to `play`. A fault in it is a mistake in use. */
export async function withScript<Result>(
  file: string,
  context: Context,
  play: (script: string) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await play(await readText(file, context, MAX_SCRIPT_BYTES));
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    const problem = translate('en', error.problem, error.params);
    throw new UsageError(`${displayName(file)}, line ${error.line}: ${problem}`);
  }
}

export async function playScript(stage: Stage, script: string): Promise<Replay> {
  const steps = parseScript(script);
  const judge = steps.some(({ kind }) => kind === 'answer') ? await loadJudge() : TRUSTING;
  return new Replay(stage, steps, await loadHasher(), judge).finish();
}
