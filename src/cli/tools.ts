// The subcommands that need no window. Each gives its exit status.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gateOf, isCrystalLit } from '../game/facts.ts';
import { toPx } from '../game/geometry.ts';
import { Replay, type Accepts } from '../game/replay.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import { soundFiles } from '../sound/files.ts';
import { stageById } from '../stages/index.ts';
import { judge } from '../terminals/judge.ts';
import type { TerminalId } from '../terminals/puzzles.ts';
import { translate } from '../text/index.ts';
import { loadHasher } from '../timeline/hasher.ts';
import { UsageError, type Context } from './context.ts';
import { displayName, makeFolder, MB, readText, writing } from './files.ts';

/** Room for a million lines that each hold every control, saved as UTF-16 with CRLF. */
const MAX_SCRIPT_BYTES = 80 * MB;
/** Far more than the judge will look at, so that a long answer still gets its verdict. */
const MAX_ANSWER_BYTES = MB;

export async function simulate(stage: string, file: string, context: Context): Promise<number> {
  const script = await readText(file, context, MAX_SCRIPT_BYTES);
  const accepts: Accepts = (terminal, body) => judge(terminal, body).verdict === 'correct';
  try {
    const replay = new Replay(stageById(stage), parseScript(script), await loadHasher(), accepts);
    context.print(JSON.stringify({ stage, ...endState(replay.finish()) }));
    return 0;
  } catch (error) {
    if (error instanceof ScriptError)
      throw new UsageError(`${displayName(file)}, ${error.message}`);
    throw error;
  }
}

function endState({ ticks, run }: Replay): object {
  const { world } = run;
  const px = (units: number): number => Number(toPx(units).toFixed(2));
  return {
    ticks,
    cleared: world.state.cleared,
    deadEnd: run.deadEnd !== undefined,
    crystal: isCrystalLit(world),
    gate: gateOf(world),
    player: { x: px(world.player.x), y: px(world.player.y) },
    snapshot: Buffer.from(run.past.codec.encodeSnapshot()).toString('hex'),
    timeline: run.past.history.stats(),
  };
}

export function printSolution(stage: string, context: Context): number {
  const { solution } = stageById(stage);
  if (solution === undefined) throw new UsageError(`${stage} has no stored solution`);
  context.print(solution.trim());
  return 0;
}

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
