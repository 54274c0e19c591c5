import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../launch/cause.ts';
import { givenFiles } from '../launch/given.ts';
import { pageQuery } from '../launch/options.ts';
import type { ServeCommand, WindowCommand } from './arguments.ts';
import { runJobInBrowser } from './browser-host.ts';
import { playInBrowser } from './browser-play.ts';
import { UsageError, type Context } from './context.ts';
import { runInElectron } from './electron-host.ts';
import { checkWritable } from './files.ts';
import { untilInterrupted } from './interrupt.ts';
import { withCheckedFiles } from './job-files.ts';
import { hasDisplay } from './machine.ts';
import { keepServing, startServer } from './server.ts';

/** Opens a window, or only serves, once the files that the command names are known to be valid. */
export function start(command: WindowCommand | ServeCommand, context: Context): Promise<number> {
  return withCheckedFiles(command.job, context, (job) =>
    command.name === 'serve'
      ? serve({ ...command, job }, context)
      : openWindow({ ...command, job }, context),
  );
}

async function serve({ port, job }: ServeCommand, context: Context): Promise<number> {
  const server = await startServer(builtPage(context), port, givenFiles(job)).catch(
    (error: NodeJS.ErrnoException) => {
      const why =
        error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be used: ${causeOf(error)}`;
      throw new UsageError(`port ${port} ${why}`);
    },
  );
  return untilInterrupted(context, (interrupt) =>
    keepServing(server.address + pageQuery(job), context, interrupt),
  ).finally(() => server.close());
}

/** Electron first, then a browser, and for play a bare address as the last resort. */
async function openWindow(command: WindowCommand, context: Context): Promise<number> {
  const { job } = command;
  if (job.capturePath !== undefined) await checkWritable(job.capturePath);
  const page = builtPage(context);
  const playing = job.mode === 'play';

  return untilInterrupted(context, async (interrupt) => {
    if (!command.skipElectron && (!playing || hasDisplay(context.env))) {
      const status = await runInElectron(command, context, interrupt);
      if (status !== null) return status;
    }
    if (playing) return playInBrowser(job, page, context, interrupt);
    const server = await startServer(page, 0, givenFiles(job));
    try {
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
