import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { waitForExit, withTimeLimit } from './child.ts';
import type { Context } from './context.ts';
import { keepNote, notePath, readNote } from './stored.ts';

const DOWNLOAD_LIMIT_MS = 300_000;
const QUIET_WAIT_MS = 3000;
const RETRY_AFTER_MS = 7 * 24 * 3_600_000;

/**
 * The path of Electron's binary. Loading the package would fetch a missing one with no time limit
 * and a stack trace on failure, so its installer, which returns at once if it can, is run first.
 */
export async function obtainElectron(context: Context, interrupt: AbortSignal): Promise<string> {
  const { root, env } = context;
  const require = createRequire(join(root, 'package.json'));
  if (!env.ELECTRON_OVERRIDE_DIST_PATH) {
    const installer = require.resolve('electron/install.js');
    // The installer writes this file last.
    if (!existsSync(join(dirname(installer), 'path.txt'))) refuseEarlyRetry(env);
    await install(installer, context, interrupt);
  }
  return require('electron') as string;
}

/** A download that is blocked can take minutes to fail, which no player should wait for twice. */
function refuseEarlyRetry(env: NodeJS.ProcessEnv): void {
  const [failedAt] = readNote('electron-failed', env);
  if (Math.abs(Date.now() - failedAt) < RETRY_AFTER_MS) {
    const note = notePath('electron-failed', env);
    throw new Error(`its download failed within the last week; delete ${note} to try again`);
  }
}

async function install(
  installer: string,
  { env, warn }: Context,
  interrupt: AbortSignal,
): Promise<void> {
  const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
  const child = spawn(process.execPath, [installer], {
    // The installer ignores the usual proxy variables unless it is told to read them.
    env: hasProxy ? { ELECTRON_GET_USE_PROXY: 'true', ...env } : env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const notice = setTimeout(warn, QUIET_WAIT_MS, 'fetching Electron (--browser skips it)');
  const stop = withTimeLimit(interrupt, DOWNLOAD_LIMIT_MS);
  const { status, cause } = await waitForExit(child, stop);
  clearTimeout(notice);
  if (status === 0) return;
  if (!interrupt.aborted) await keepNote('electron-failed', [Date.now()], env);
  throw new Error(`its download ${stop.aborted ? 'timed out' : `failed with ${cause}`}`);
}
