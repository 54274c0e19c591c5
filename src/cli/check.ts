import { ScriptError } from '../game/script.ts';
import { signatureOf } from '../game/signature.ts';
import { cellAt, shortestFormOf } from '../game/tables.ts';
import { stageName } from '../launch/options.ts';
import type { Stage } from '../stages/stage.ts';
import { translate } from '../text/index.ts';
import { auditStage } from './audit.ts';
import { UsageError, warnOfMistake, type Context } from './context.ts';
import { untilInterrupted } from './interrupt.ts';
import { loadStage } from './stage-source.ts';
import { loadJudge, playScript } from './play-script.ts';

interface Outcome {
  failed: boolean;
  text: string;
}

/** Checks every stage, whatever the others gave: 2 if a file is faulty, 1 if a check failed. */
export function checkStages(sources: string[], audit: boolean, context: Context): Promise<number> {
  if (!audit)
    return checkEach(sources, context, (stage, name) => playSolution(stage, name, context));
  return untilInterrupted(context, (interrupt) =>
    checkEach(sources, context, (stage, name) => auditStage(stage, name, context, interrupt)),
  );
}

async function checkEach(
  sources: string[],
  context: Context,
  passes: (stage: Stage, name: string) => Promise<boolean>,
): Promise<number> {
  let status = 0;
  for (const source of sources) {
    try {
      const stage = await loadStage(source, context);
      const name = stageName(source);
      const areStartersRight = await checkStarters(stage, name, context);
      if (!(await passes(stage, name)) || !areStartersRight) status = Math.max(status, 1);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      warnOfMistake(error, context);
      status = 2;
    }
  }
  return status;
}

async function playSolution(stage: Stage, name: string, context: Context): Promise<boolean> {
  const { failed, text } = await checkSolution(stage);
  context.print(`${name}: ${failed ? 'failed' : 'ok'}: ${text}`);
  return !failed;
}

/** The rules trust the table that a file states for each starter, so it is checked here. */
async function checkStarters(stage: Stage, name: string, context: Context): Promise<boolean> {
  let passes = true;
  for (const [index, spec] of stage.pieces.entries()) {
    if (spec.kind !== 'function') continue;
    const table = (await loadJudge()).tabulate(signatureOf(spec), spec.starter);
    if (table?.every((cell, row) => cell === cellAt(spec.table, row))) continue;
    const fault = table
      ? `table: is not what the starter gives, which is ${JSON.stringify(shortestFormOf(table))}`
      : 'starter: does not compile, or fails on some row ("unrun judge" says why)';
    context.print(`${name}: failed: pieces[${index}].${fault}`);
    passes = false;
  }
  return passes;
}

async function checkSolution(stage: Stage): Promise<Outcome> {
  if (stage.solution === undefined) {
    return { failed: false, text: 'it reads, and has no solution to play' };
  }
  try {
    const { run, ticks } = await playScript(stage, stage.solution);
    const { state, player } = run.world;
    if (state.cleared) return { failed: false, text: `its solution clears it in ${ticks} ticks` };
    const end = player.dead ? 'dead' : run.deadEnd ? 'in a dead end' : 'short of the exit';
    return {
      failed: true,
      text: `its solution does not clear it: after ${ticks} ticks the runner is ${end}`,
    };
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    const problem = translate('en', error.problem, error.params);
    return { failed: true, text: `solution[${error.line - 1}]: ${problem}` };
  }
}
