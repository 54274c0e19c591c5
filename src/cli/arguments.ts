import { parseArgs } from 'node:util';
import { makeJob, type Job } from '../launch/job.ts';
import { isCode, isStagePath, resolveStageId } from '../launch/options.ts';
import { STAGE_IDS } from '../stages/index.ts';
import { TERMINAL_IDS, type TerminalId } from '../terminals/puzzles.ts';
import { UsageError } from './context.ts';

export interface WindowCommand {
  name: 'window';
  job: Job;
  skipElectron: boolean;
  softwareWebGl: boolean;
}

export interface ServeCommand {
  name: 'serve';
  job: Job;
  port: number;
}

export interface SolveCommand {
  name: 'solve';
  stage: string;
  forward: boolean;
  seconds: number;
  seed: number;
}

export type Command =
  | { name: 'help' | 'version' | 'stages' }
  | WindowCommand
  | ServeCommand
  | SolveCommand
  | { name: 'sim'; stage: string; file: string }
  | { name: 'solution' | 'export' | 'share'; stage: string }
  | { name: 'check'; stages: string[]; audit: boolean }
  | { name: 'judge'; terminal: TerminalId | { stage: string }; files: string[] }
  | { name: 'sound'; folder: string };

const OPTIONS = {
  stage: { type: 'string' },
  watch: { type: 'string' },
  workshop: { type: 'boolean' },
  browser: { type: 'boolean' },
  serve: { type: 'boolean' },
  port: { type: 'string' },
  'visual-test': { type: 'boolean' },
  'enable-unsafe-swiftshader': { type: 'boolean' },
  audit: { type: 'boolean' },
  forward: { type: 'boolean' },
  seconds: { type: 'string' },
  seed: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

type Flag = keyof typeof OPTIONS;
type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

const SUBCOMMAND_FLAGS: Record<string, Flag[]> = {
  check: ['audit'],
  solve: ['forward', 'seconds', 'seed'],
};

export function parseCommand(args: string[], env: NodeJS.ProcessEnv): Command {
  const { values: flags, positionals: words } = split(args);
  if (flags.help) return { name: 'help' };
  if (flags.version) return { name: 'version' };
  if (words.length > 0) {
    const command = parseSubcommand(words, flags);
    allowOnly(flags, SUBCOMMAND_FLAGS[command.name] ?? [], `with ${command.name}`);
    return command;
  }
  for (const [name, own] of Object.entries(SUBCOMMAND_FLAGS)) {
    const stray = own.find((flag) => flag in flags);
    if (stray !== undefined) throw new UsageError(`--${stray} needs unrun ${name}`);
  }

  return parseLaunch(flags, env);
}

/** With no subcommand, the game is opened or served. */
function parseLaunch(flags: Flags, env: NodeJS.ProcessEnv): WindowCommand | ServeCommand {
  const stage = flags.stage === undefined ? undefined : parseStage(flags.stage);
  const { watch, workshop } = flags;
  const job = makeJob(flags['visual-test'] ?? false, { stage, watch, workshop }, env);
  if (workshop) requirePlay('workshop', job);
  if (watch !== undefined) {
    if (workshop) throw new UsageError('--watch cannot be used with --workshop');
    if (stage === undefined) throw new UsageError('--watch needs --stage');
    requirePlay('watch', job);
  }
  if (flags.serve) {
    allowOnly(flags, ['serve', 'port', 'stage', 'watch', 'workshop'], 'with --serve');
    if (job.capturePath) throw new UsageError('UNRUN_CAPTURE_PATH cannot be used with --serve');
    return { name: 'serve', job, port: parseWhole('port', flags.port ?? '0', 65_535) };
  }
  if (flags.port !== undefined) throw new UsageError('--port needs --serve');
  return {
    name: 'window',
    job,
    skipElectron: flags.browser ?? false,
    softwareWebGl: flags['enable-unsafe-swiftshader'] ?? false,
  };
}

function requirePlay(flag: Flag, { mode }: Job): void {
  if (mode === 'play') return;
  throw new UsageError(`--${flag} cannot be used in a ${mode.replace('-', ' ')}`);
}

function split(args: string[]): { values: Flags; positionals: string[] } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // The first sentence names the mistake. Node follows it with lines of general advice.
    const [mistake] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${mistake} (see unrun --help)`);
  }
}

function allowOnly(flags: Flags, allowed: Flag[], where: string): void {
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag as Flag));
  if (stray !== undefined) throw new UsageError(`--${stray} cannot be used ${where}`);
}

function parseSubcommand([name, ...operands]: string[], flags: Flags): Command {
  const expect = (usage: string, least: number, most = least): void => {
    if (operands.length >= least && operands.length <= most) return;
    const fault =
      operands.length < least ? 'missing argument' : `extra argument "${operands[most]}"`;
    throw new UsageError(`${fault} (usage: unrun ${`${name} ${usage}`.trim()})`);
  };
  switch (name) {
    case 'sim':
      expect('ID FILE', 2);
      return { name, stage: parseStage(operands[0]), file: operands[1] };
    case 'solution':
    case 'export':
    case 'share':
      expect('ID', 1);
      return { name, stage: parseStage(operands[0]) };
    case 'stages':
      expect('', 0);
      return { name };
    case 'check':
      expect('ID...', 1, Infinity);
      return { name, stages: operands.map(parseStage), audit: flags.audit ?? false };
    case 'solve':
      expect('ID [--forward] [--seconds N] [--seed N]', 1);
      return {
        name,
        stage: parseStage(operands[0]),
        forward: flags.forward ?? false,
        seconds: parseSeconds(flags.seconds ?? '60'),
        seed: parseWhole('seed', flags.seed ?? '1', 2 ** 32 - 1),
      };
    case 'judge':
      expect('TERMINAL FILE...', 2, Infinity);
      return { name, terminal: parseTerminal(operands[0]), files: operands.slice(1) };
    case 'sound':
      expect('DIR', 1);
      return { name, folder: operands[0] };
    default:
      throw new UsageError(`unknown command "${name}" (see unrun --help)`);
  }
}

/** A built-in id, a path or a code, for `loadStage`. */
function parseStage(typed: string): string {
  if (isStagePath(typed) || isCode(typed)) return typed;
  const stage = resolveStageId(typed, STAGE_IDS);
  if (stage !== null) return stage;
  throw new UsageError(
    `unknown stage "${typed.slice(0, 200)}" (give an id from unrun stages, a path that ends in .json, or a code)`,
  );
}

function parseTerminal(typed: string): TerminalId | { stage: string } {
  const terminal = TERMINAL_IDS.find((id) => id === typed.toLowerCase());
  if (terminal !== undefined) return terminal;
  const isStage = isStagePath(typed) || isCode(typed) || resolveStageId(typed, STAGE_IDS) !== null;
  if (isStage) return { stage: parseStage(typed) };
  throw new UsageError(
    `unknown terminal "${typed}" (the terminals are ${TERMINAL_IDS.join(', ')}, and any stage with one function)`,
  );
}

function parseWhole(flag: Flag, typed: string, most: number): number {
  if (/^\d+$/.test(typed) && Number(typed) <= most) return Number(typed);
  throw new UsageError(`--${flag} needs a number from 0 to ${most}, not "${typed}"`);
}

function parseSeconds(typed: string): number {
  if (/^\d*\.?\d+$/.test(typed) && Number(typed) > 0) return Number(typed);
  throw new UsageError(`--seconds needs a number above 0, not "${typed}"`);
}
