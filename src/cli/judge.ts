import { signatureOf, type Signature } from '../game/signature.ts';
import { stageName } from '../launch/options.ts';
import { judge } from '../terminals/judge.ts';
import type { TerminalId } from '../terminals/puzzles.ts';
import { tabulate } from '../terminals/tabulate.ts';
import type { Verdict } from '../terminals/verdict.ts';
import { translate } from '../text/index.ts';
import { UsageError, type Context } from './context.ts';
import { MB, readText } from './files.ts';
import { loadStage } from './stage-source.ts';

/** Far more than the judge will look at, so that a long answer still gets its verdict. */
const MAX_ANSWER_BYTES = MB;

/** `unrun judge`. Gives the exit status. */
export async function judgeFiles(
  terminal: TerminalId | { stage: string },
  files: string[],
  context: Context,
): Promise<number> {
  const verdictOn: (body: string) => Verdict =
    typeof terminal === 'string'
      ? (body) => judge(terminal, body)
      : tabulate.bind(undefined, await onlyFunctionOf(terminal.stage, context));
  // All are read first, so that a missing file leaves no partial list of verdicts.
  const bodies: string[] = [];
  for (const file of files) bodies.push(await readText(file, context, MAX_ANSWER_BYTES));

  const verdicts = bodies.map((body) => verdictOn(body.replace(/\r\n?/g, '\n')));
  for (const { verdict, code, message, note } of verdicts) {
    const sentences = (note ? [message, note] : [message]).map(({ key, params }) =>
      translate('en', key, params),
    );
    context.print(JSON.stringify({ verdict, code, message: sentences.join(' ') }));
  }
  return verdicts.every(({ verdict }) => verdict === 'correct') ? 0 : 1;
}

async function onlyFunctionOf(source: string, context: Context): Promise<Signature> {
  const { pieces } = await loadStage(source, context);
  const found = pieces.filter((spec) => spec.kind === 'function');
  if (found.length === 1) return signatureOf(found[0]);
  const name = stageName(source);
  throw new UsageError(
    `stage ${name} has ${found.length} function terminals, and judge needs exactly one`,
  );
}
