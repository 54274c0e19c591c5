import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { causeOf } from '../launch/cause.ts';
import { TIME_LIMIT_MS, WINDOW_SIZE } from '../launch/job.ts';
import type { WindowCommand } from './arguments.ts';
import { ending } from './child.ts';
import type { Context } from './context.ts';
import { hasDisplay, isRoot } from './machine.ts';

const DOWNLOAD_LIMIT_MS = 300_000;
const QUIET_WAIT_MS = 3000;
/** A crash this early is the machine's doing, such as a missing library or a forbidden sandbox. */
const START_UP_MS = 10_000;
const OUR_PREFIX = 'unrun: ';

/** Gives the exit status, or null, having said why, when the browser should take over. */
export async function runInElectron(
  command: WindowCommand,
  context: Context,
  interrupt: AbortSignal,
): Promise<number | null> {
  const giveUp = (why: string): null => {
    interrupt.throwIfAborted();
    context.warn(`${why}; using a browser instead`);
    return null;
  };
  const program = await obtainElectron(context, interrupt).catch((error: unknown) =>
    giveUp(`Electron is not available (${causeOf(error)})`),
  );
  if (program === null) return null;

  const playing = command.job.mode === 'play';
  const args = electronArguments(command, context.root, hasDisplay(context.env), isRoot());
  // Editors built on Electron leave this set in their terminals; it would start plain Node.
  const env = { ...context.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = ending(child, playing ? interrupt : withLimit(interrupt, TIME_LIMIT_MS + 20_000));

  // Only the shell's own lines are passed on; the rest is Chromium's log.
  let answered = false;
  for (const [input, pass] of [
    [child.stdout, context.print],
    [child.stderr, context.warn],
  ] as const) {
    createInterface({ input }).on('line', (line) => {
      if (!line.startsWith(OUR_PREFIX)) return;
      answered = true;
      pass(line.slice(OUR_PREFIX.length));
    });
  }

  const { status, cause } = await ended;
  interrupt.throwIfAborted();
  if (answered) return status === 0 ? 0 : 1;
  if (playing && status === 0) return 0;
  if (playing && performance.now() - startedAt > START_UP_MS) {
    throw new Error(`Electron crashed (${cause})`);
  }
  return giveUp(`Electron did not run (${cause})`);
}

function electronArguments(
  { job, softwareWebGl }: WindowCommand,
  root: string,
  display: boolean,
  asRoot: boolean,
): string[] {
  // A trailing separator is dropped: before a closing quote, Windows would read it as an escape.
  const args = [resolve(root)];
  if (job.stage !== undefined) args.push(`--stage=${job.stage}`);
  if (job.mode === 'visual-test') args.push('--visual-test');
  if (softwareWebGl) args.push('--enable-unsafe-swiftshader');
  // Chromium reads these before any script runs, so the shell cannot set them itself.
  if (asRoot) args.push('--no-sandbox');
  if (!display) {
    const screen = `${WINDOW_SIZE.width * 2},${WINDOW_SIZE.height * 2}`;
    args.push('--ozone-platform=headless', `--ozone-override-screen-size=${screen}`);
  }
  return args;
}

/**
 * The path of Electron's binary. Loading the package would fetch a missing one with no time limit
 * and a stack trace on failure, so its installer, which returns at once if it can, is run first.
 */
async function obtainElectron(context: Context, interrupt: AbortSignal): Promise<string> {
  const { root, env } = context;
  const require = createRequire(join(root, 'package.json'));
  if (!env.ELECTRON_OVERRIDE_DIST_PATH) {
    const installer = spawn(process.execPath, [require.resolve('electron/install.js')], {
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const notice = setTimeout(
      context.warn,
      QUIET_WAIT_MS,
      'fetching Electron (--browser skips it)',
    );
    const stop = withLimit(interrupt, DOWNLOAD_LIMIT_MS);
    const { status, cause } = await ending(installer, stop);
    clearTimeout(notice);
    if (status !== 0)
      throw new Error(`its download ${stop.aborted ? 'timed out' : `failed with ${cause}`}`);
  }
  return require('electron') as string;
}

/** Node 20 can collect an `AbortSignal.timeout` that only `AbortSignal.any` refers to. */
function withLimit(interrupt: AbortSignal, ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms).unref();
  return AbortSignal.any([interrupt, limit.signal]);
}
