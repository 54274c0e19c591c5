import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '../launch/cause.ts';
import { parseCommand, type Command } from './arguments.ts';
import { UsageError, warnOfMistake, type Context } from './context.ts';
import { HELP } from './help.ts';
import { listStages, printStage } from './print-stages.ts';
import { simulate } from './sim.ts';

/** Runs the `unrun` command and gives its exit status. */
export async function main(args: string[], context: Context): Promise<number> {
  try {
    return await run(parseCommand(args, context.env), context);
  } catch (error) {
    const isMistake = error instanceof UsageError;
    if (isMistake) warnOfMistake(error, context);
    else context.warn(causeOf(error));
    return isMistake ? 2 : 1;
  }
}

/** The larger subcommands load only when asked for, so that the rest start quickly. */
async function run(command: Command, context: Context): Promise<number> {
  switch (command.name) {
    case 'help':
      context.print(HELP);
      return 0;
    case 'version': {
      const manifest = await readFile(join(context.root, 'package.json'), 'utf8');
      context.print((JSON.parse(manifest) as { version: string }).version);
      return 0;
    }
    case 'window':
    case 'serve':
      return (await import('./start.ts')).start(command, context);
    case 'sim':
      return simulate(command.stage, command.file, context);
    case 'solution':
    case 'export':
    case 'share':
      return printStage(command.name, command.stage, context);
    case 'stages':
      return listStages(context);
    case 'check':
      return (await import('./check.ts')).checkStages(command.stages, command.audit, context);
    case 'solve':
      return (await import('./solve.ts')).solveStage(command, context);
    case 'judge':
      return (await import('./judge.ts')).judgeFiles(command.terminal, command.files, context);
    case 'sound':
      return (await import('./sound.ts')).writeSounds(command.folder, context);
  }
}
