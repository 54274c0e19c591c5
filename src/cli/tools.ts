// The subcommands that need no window and no stage. Each gives its exit status.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { soundFiles } from '../sound/files.ts';
import { judge } from '../terminals/judge.ts';
import type { TerminalId } from '../terminals/puzzles.ts';
import { translate } from '../text/index.ts';
import type { Context } from './context.ts';
import { makeFolder, MB, readText, writing } from './files.ts';

/** Far more than the judge will look at, so that a long answer still gets its verdict. */
const MAX_ANSWER_BYTES = MB;

export async function judgeFiles(
  terminal: TerminalId,
  files: string[],
  context: Context,
): Promise<number> {
  // All are read first, so that a missing file leaves no partial list of verdicts.
  const bodies: string[] = [];
  for (const file of files) bodies.push(await readText(file, context, MAX_ANSWER_BYTES));

  const verdicts = bodies.map((body) => judge(terminal, body.replace(/\r\n?/g, '\n')));
  for (const { verdict, code, message, note } of verdicts) {
    const sentences = (note ? [message, note] : [message]).map(({ key, params }) =>
      translate('en', key, params),
    );
    context.print(JSON.stringify({ verdict, code, message: sentences.join(' ') }));
  }
  return verdicts.every(({ verdict }) => verdict === 'correct') ? 0 : 1;
}

export async function writeSounds(folder: string, context: Context): Promise<number> {
  await writing(folder, () => makeFolder(folder));
  for (const { name, bytes } of soundFiles()) {
    const file = join(folder, name);
    await writing(file, () => writeFile(file, bytes));
    context.print(file);
  }
  return 0;
}
