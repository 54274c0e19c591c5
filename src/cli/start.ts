import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../launch/cause.ts';
import type { Job } from '../launch/job.ts';
import { pageQuery } from '../launch/options.ts';
import { showAppWindow } from './app-window.ts';
import type { ServeCommand, WindowCommand } from './arguments.ts';
import { runJobInBrowser } from './browser-host.ts';
import { UsageError, type Context } from './context.ts';
import { runInElectron } from './electron-host.ts';
import { checkWritable } from './files.ts';
import { dataFolder, findBrowser, hasDisplay } from './machine.ts';
import { startServer, type PageServer } from './server.ts';

/** Preferences belong to an origin, port included, so play always tries the same ports in turn. */
const PLAY_PORTS = [28_734, 28_735, 28_736, 28_737];

export async function serve({ port, stage }: ServeCommand, context: Context): Promise<number> {
  const server = await startServer(builtPage(context), port).catch(
    (error: NodeJS.ErrnoException) => {
      const why =
        error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be used: ${causeOf(error)}`;
      throw new UsageError(`port ${port} ${why}`);
    },
  );
  return untilInterrupted(context, (interrupt) =>
    keepServing(server.address + pageQuery({ mode: 'play', stage }), context, interrupt),
  ).finally(() => server.close());
}

/** Electron first, then a browser, and for play a bare address as the last resort. */
export async function openWindow(command: WindowCommand, context: Context): Promise<number> {
  const { job } = command;
  if (job.capturePath !== undefined) await checkWritable(job.capturePath);
  const page = builtPage(context);
  const playing = job.mode === 'play';

  return untilInterrupted(context, async (interrupt) => {
    if (!command.skipElectron && (!playing || hasDisplay(context.env))) {
      const status = await runInElectron(command, context, interrupt);
      if (status !== null) return status;
    }
    const server = await startOnFirstFree(page, playing ? PLAY_PORTS : []);
    try {
      if (playing) return await playInBrowser(job, server, context, interrupt);
      context.print(await runJobInBrowser(job, server.address, context, interrupt));
      return 0;
    } finally {
      server.close();
    }
  });
}

function builtPage(context: Context): string {
  context.prepareBuild?.();
  const folder = join(context.root, 'dist', 'page');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new Error(`the game is not built: ${folder} has no index.html (run npm run build)`);
}

async function startOnFirstFree(page: string, ports: number[]): Promise<PageServer> {
  for (const port of ports) {
    const server = await startServer(page, port).catch(() => null);
    if (server !== null) return server;
  }
  return startServer(page, 0);
}

async function playInBrowser(
  job: Job,
  server: PageServer,
  context: Context,
  interrupt: AbortSignal,
): Promise<number> {
  const address = server.address + pageQuery(job);
  const serveInstead = (why: string): Promise<number> => {
    context.warn(`${why}; open the address below in a browser, and stop with Ctrl+C`);
    return keepServing(address, context, interrupt);
  };
  if (!hasDisplay(context.env)) return serveInstead('there is no display');
  let browser: string;
  try {
    browser = findBrowser(context.env);
  } catch (error) {
    return serveInstead(causeOf(error));
  }

  // One profile a port: on a profile in use, a browser hands over its window and exits at once.
  const profile = join(dataFolder(context.env), 'unrun-game', `browser-${server.port}`);
  context.print(`UNRUN is at ${address} until its window is closed`);
  const { status, cause, opened, closed } = await showAppWindow(
    browser,
    address,
    profile,
    interrupt,
  );
  interrupt.throwIfAborted();
  if (closed || status === 0) return 0;
  if (opened) throw new Error(`the browser crashed (${cause})`);
  return serveInstead(`the browser ${browser} did not start (${cause})`);
}

async function keepServing(
  address: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<number> {
  context.print(address);
  if (!interrupt.aborted) await once(interrupt, 'abort');
  throw interrupt.reason;
}

/** Turns Ctrl+C and its kin into a signal, so that the work can close what it has opened. */
async function untilInterrupted(
  context: Context,
  work: (interrupt: AbortSignal) => Promise<number>,
): Promise<number> {
  const names = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of names) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    const name = controller.signal.reason as NodeJS.Signals;
    context.warn(`stopped by ${name}`);
    return 128 + constants.signals[name];
  } finally {
    for (const name of names) process.off(name, interrupt);
  }
}
