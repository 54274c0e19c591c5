// The subcommands that read a stage. Each gives its exit status.
import { gateOf, isCrystalLit } from '../game/facts.ts';
import { toPx } from '../game/geometry.ts';
import { Replay, TRUSTING, type Judge } from '../game/replay.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import { stageName } from '../launch/options.ts';
import { WORLDS } from '../stages/index.ts';
import { inLanguage, type Stage } from '../stages/stage.ts';
import { writeStage } from '../stages/write.ts';
import { translate } from '../text/index.ts';
import { loadHasher } from '../timeline/hasher.ts';
import { UsageError, type Context } from './context.ts';
import { displayName, MB, readText } from './files.ts';
import { loadStage } from './stage-source.ts';

/** Room for a million lines that each hold every control, saved as UTF-16 with CRLF. */
const MAX_SCRIPT_BYTES = 80 * MB;

/** The judge is half of the command, so only what may need it loads it. */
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

export async function simulate(source: string, file: string, context: Context): Promise<number> {
  const stage = await loadStage(source, context);
  const replay = await withScript(file, context, (script) => playScript(stage, script));
  context.print(JSON.stringify({ stage: stage.id, ...endState(replay) }));
  return 0;
}

function endState({ ticks, run }: Replay): object {
  const { world } = run;
  const px = (units: number): number => Number(toPx(units).toFixed(2));
  return {
    ticks,
    cleared: world.state.cleared,
    deadEnd: run.deadEnd !== undefined,
    dead: world.player.dead,
    hold: run.hold ?? null,
    crystal: isCrystalLit(world),
    gate: gateOf(world),
    player: { x: px(world.player.x), y: px(world.player.y) },
    pieces: world.pieces.map(({ spec, state }) => ({
      kind: spec.kind,
      id: spec.id,
      fields: state,
    })),
    snapshot: Buffer.from(run.past.codec.encodeSnapshot()).toString('hex'),
    timeline: run.past.history.stats(),
  };
}

export async function printStage(
  what: 'solution' | 'export' | 'share',
  source: string,
  context: Context,
): Promise<number> {
  const { file, solution } = await loadStage(source, context);
  if (what === 'share') context.print((await import('../stages/code.ts')).writeCode(file));
  else if (what === 'export') context.print(writeStage(file).trimEnd());
  else if (solution !== undefined) context.print(solution.trim());
  else throw new UsageError(`${stageName(source)} has no stored solution`);
  return 0;
}

export function listStages(context: Context): number {
  for (const world of WORLDS) {
    for (const { id, name } of world.stages) {
      context.print(JSON.stringify({ id, world: world.id, name: inLanguage(name, 'en') }));
    }
  }
  return 0;
}
