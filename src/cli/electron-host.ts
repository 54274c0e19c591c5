import { spawn } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { causeOf } from '../launch/cause.ts';
import { TIME_LIMIT_MS, WINDOW_SIZE } from '../launch/job.ts';
import type { WindowCommand } from './arguments.ts';
import { waitForExit, withTimeLimit } from './child.ts';
import type { Context } from './context.ts';
import { obtainElectron } from './electron-download.ts';
import { hasDisplay, isRoot } from './machine.ts';
import { storedPort } from './stored.ts';

/** A crash this early is the machine's doing, such as a missing library or a forbidden sandbox. */
const START_UP_MS = 10_000;
const OUR_PREFIX = 'unrun: ';

/** Gives the exit status, or null, having said why, when the browser should take over. */
export async function runInElectron(
  command: WindowCommand,
  context: Context,
  interrupt: AbortSignal,
): Promise<number | null> {
  const playing = command.job.mode === 'play';
  const giveUp = (why: string): null => {
    interrupt.throwIfAborted();
    context.warn(`${why}; using a browser instead${playing ? ', which stores things apart' : ''}`);
    return null;
  };
  const program = await obtainElectron(context, interrupt).catch((error: unknown) =>
    giveUp(`Electron is not available (${causeOf(error)})`),
  );
  if (program === null) return null;

  if (playing && storedPort(context.env) !== undefined) {
    context.warn('what the game stored in a browser is still there: --browser opens it');
  }
  const args = electronArguments(command, context.root, hasDisplay(context.env), isRoot());
  // Editors built on Electron leave this set in their terminals; it would start plain Node.
  const env = { ...context.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = waitForExit(
    child,
    playing ? interrupt : withTimeLimit(interrupt, TIME_LIMIT_MS + 20_000),
  );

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
  if (/SUID sandbox|No usable sandbox/.test(cause)) context.warn(sandboxAdvice(program));
  return giveUp(`Electron did not run (${cause})`);
}

function sandboxAdvice(program: string): string {
  const helper = `'${join(dirname(program), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  const command = `sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  return `this system stops Electron's sandbox, as AppArmor does on Ubuntu; to allow it, run: ${command}`;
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
  if (job.watch !== undefined) args.push(`--watch=${job.watch}`);
  if (job.workshop) args.push('--workshop');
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
