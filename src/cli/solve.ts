import { answersOf } from '../solver/moves.ts';
import { solve, type SolveProgress } from '../solver/solve.ts';
import { translate } from '../text/index.ts';
import type { SolveCommand } from './arguments.ts';
import type { Context } from './context.ts';
import { untilInterrupted } from './interrupt.ts';
import { grouped, loadReferee, runTask } from './long-task.ts';
import { loadStage } from './stage-source.ts';

export async function solveStage(command: SolveCommand, context: Context): Promise<number> {
  const { forward, seconds, seed } = command;
  const deadline = performance.now() + seconds * 1000;
  const stage = await loadStage(command.stage, context);
  const task = solve(stage, await loadReferee(), {
    forward,
    seed,
    answers: answersOf(stage),
    isOutOfTime: () => performance.now() >= deadline,
  });
  return untilInterrupted(context, async (interrupt) => {
    const { script, ...effort } = await runTask(task, describe, context, interrupt);
    if (script !== undefined) context.print(script.trimEnd());
    else
      context.warn(
        translate('en', forward ? 'solve.nothingForward' : 'solve.nothing', grouped(effort)),
      );
    return script === undefined ? 1 : 0;
  });
}

function describe({ lines, ...effort }: SolveProgress): string {
  if (lines === undefined) return translate('en', 'solve.searching', grouped(effort));
  return translate('en', 'solve.shortening', { lines });
}
