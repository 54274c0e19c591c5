import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { WINDOW_SIZE } from '../launch/job.ts';
import { waitForExit, type Ending } from './child.ts';
import { isRoot } from './machine.ts';

/** Keeps a browser off the network, and gives it WebGL where there is no GPU. */
export const BROWSER_SWITCHES = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
];

export interface AppWindow {
  /** What the browser believes that it shows. The player's things are stored under its origin. */
  address: string;
  /** Where the game is really served, which differs when the address's own port is taken. */
  port: number;
  profile: string;
}

interface DevToolsMessage {
  method?: string;
  params?: { targetId?: string; targetInfo?: { targetId: string; type: string } };
}

/**
 * Shows `address` in a window with no tabs or toolbar, until the window is closed.
 *
 * The DevTools pipe is private to the two processes. It says when the window has gone, which on
 * macOS does not end a browser, and a browser quits when it closes, even if this process is killed.
 */
export async function showAppWindow(
  browser: string,
  { address, port, profile }: AppWindow,
  interrupt: AbortSignal,
): Promise<Ending & { opened: boolean; closed: boolean }> {
  const { host, hostname } = new URL(address);
  const served = `${hostname}:${port}`;
  const warnedOf = [
    ...(isRoot() ? ['--no-sandbox'] : []),
    ...(served === host ? [] : [`--host-resolver-rules=MAP ${host} ${served}`]),
  ];
  const args = [
    ...BROWSER_SWITCHES,
    // The last switch keeps a bar about the others from covering the game.
    ...(warnedOf.length > 0 ? [...warnedOf, '--test-type'] : []),
    // Edge on Windows may otherwise start itself again, and lose the pipe.
    '--edge-skip-compat-layer-relaunch',
    '--disable-features=Translate',
    // The profile holds no passwords, so the system's keyring need not ask to be unlocked.
    '--password-store=basic',
    '--use-mock-keychain',
    '--remote-debugging-pipe',
    `--user-data-dir=${profile}`,
    `--window-size=${WINDOW_SIZE.width},${WINDOW_SIZE.height}`,
    `--app=${address}`,
  ];
  const child = spawn(browser, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  const toBrowser = child.stdio[3] as Writable;
  const fromBrowser = child.stdio[4] as Readable;
  // A broken pipe means that the browser has gone, which its ending reports.
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});

  const pages = new Set<string>();
  const closed = new AbortController();
  let opened = false;
  onMessage(fromBrowser, ({ method, params }) => {
    if (method === 'Target.targetCreated' && params?.targetInfo?.type === 'page') {
      pages.add(params.targetInfo.targetId);
      opened = true;
    } else if (method === 'Target.targetDestroyed' && pages.delete(params?.targetId ?? '')) {
      if (pages.size === 0) closed.abort();
    }
  });
  const discover = { id: 1, method: 'Target.setDiscoverTargets', params: { discover: true } };
  toBrowser.write(`${JSON.stringify(discover)}\0`);

  const stop = AbortSignal.any([interrupt, closed.signal]);
  const end = await waitForExit(child, stop, () => toBrowser.end());
  return { ...end, opened, closed: closed.signal.aborted };
}

/** Each message is JSON, ended by a zero byte. */
function onMessage(pipe: Readable, listener: (message: DevToolsMessage) => void): void {
  let unfinished = '';
  pipe.setEncoding('utf8').on('data', (text: string) => {
    const messages = (unfinished + text).split('\0');
    unfinished = messages.pop() ?? '';
    for (const message of messages) listener(JSON.parse(message) as DevToolsMessage);
  });
}
