import { causeOf } from '../launch/cause.ts';
import { givenFiles, type GivenFiles } from '../launch/given.ts';
import { closingAdvice, type Job } from '../launch/job.ts';
import { pageQuery } from '../launch/options.ts';
import { showAppWindow } from './app-window.ts';
import type { Context } from './context.ts';
import { findBrowsers, hasDisplay, snapOf } from './machine.ts';
import { addressOf, isTaken, keepServing, startServer, type PageServer } from './server.ts';
import { keepNote, PLAY_PORTS, profileOf, readNote, storedPort } from './stored.ts';

/** Serves `page` and shows it in the first browser that opens a window, or else gives its address. */
export async function playInBrowser(
  job: Job,
  page: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<number> {
  const { env } = context;
  // A second browser could not open the profile, which the first holds locked.
  const [pid, port] = readNote('playing', env);
  if (isAlive(pid) && (await isTaken(port))) {
    context.print(`the game is already running, at ${addressOf(port)}${closingAdvice(job)}`);
    return 0;
  }

  const homePort = storedPort(env) ?? PLAY_PORTS[0];
  const server = await startOnFirstFree(page, [homePort, ...PLAY_PORTS], givenFiles(job));
  try {
    await keepNote('playing', [process.pid, server.port], env);
    const why = await tryBrowsers(job, { homePort, port: server.port }, context, interrupt);
    if (why === null) return 0;
    context.warn(`${why}; open the address below in a browser, and stop with Ctrl+C`);
    if (server.port !== homePort) {
      context.warn(`port ${homePort} is taken; what was stored there will be back once it is free`);
    }
    return await keepServing(server.address + pageQuery(job), context, interrupt);
  } finally {
    await keepNote('playing', [], env);
    server.close();
  }
}

function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function startOnFirstFree(
  page: string,
  ports: number[],
  given: GivenFiles,
): Promise<PageServer> {
  for (const port of ports) {
    const server = await startServer(page, port, given).catch(() => null);
    if (server !== null) return server;
  }
  return startServer(page, 0, given);
}

/** Gives null once a window has been opened and closed, or else the reason why none opened. */
async function tryBrowsers(
  job: Job,
  { homePort, port }: { homePort: number; port: number },
  context: Context,
  interrupt: AbortSignal,
): Promise<string | null> {
  if (!hasDisplay(context.env)) return 'there is no display';
  let browsers: string[];
  try {
    browsers = findBrowsers(context.env);
  } catch (error) {
    return causeOf(error);
  }

  context.print(`UNRUN is at ${addressOf(port)}${pageQuery(job)} until its window is closed`);
  const address = addressOf(homePort) + pageQuery(job);
  for (const browser of browsers) {
    const profile = profileOf(snapOf(browser), homePort, context.env);
    const window = await showAppWindow(browser, { address, port, profile }, interrupt);
    interrupt.throwIfAborted();
    if (!window.opened) context.warn(`the browser ${browser} opened no window (${window.cause})`);
    else if (window.closed || window.status === 0) return null;
    else throw new Error(`the browser crashed (${window.cause})`);
  }
  return 'there is no other browser to try';
}
