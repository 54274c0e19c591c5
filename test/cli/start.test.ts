import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { usualBrowsers } from '../../src/cli/machine.ts';
import { startServer } from '../../src/cli/server.ts';
import { begin, scratch, unrun } from './harness.ts';

const BUILD = { 'dist/page/index.html': 'the game' };
const DISPLAY = { DISPLAY: ':0' };

/** Waits for a command that keeps serving to print its address, loads that, and presses Ctrl+C. */
async function visit(command) {
  await vi.waitFor(() => expect(command.out.at(-1)).toMatch(/^http:/), { timeout: 30_000 });
  const address = command.out.at(-1);
  expect(await (await fetch(address)).text()).toBe('the game');
  process.emit('SIGINT', 'SIGINT');
  expect(await command.status).toBe(130);
  await expect(fetch(address)).rejects.toThrow('fetch failed');
  return new URL(address);
}

test('--serve prints its address first, and serves until it is stopped', async () => {
  const command = begin(['--serve', '--stage', 'bonus'], { root: scratch(BUILD) });
  expect((await visit(command)).search).toBe('?stage=4');
  expect(command.out).toHaveLength(1);
});

test('a port that was asked for and is taken is a mistake in use', async () => {
  const root = scratch(BUILD);
  const other = await startServer(root, 0);
  onTestFinished(() => other.close());
  expect(await unrun(['--serve', '--port', String(other.port)], { root })).toEqual({
    status: 2,
    out: [],
    err: [`port ${other.port} is already in use`],
  });
});

test('a missing build is named', async () => {
  expect(await unrun(['--serve'])).toMatchObject({
    status: 1,
    err: [expect.stringContaining('not built')],
  });
});

test('play with no browser keeps serving, on the same port each time unless it is taken', async () => {
  const context = { root: scratch(BUILD), env: { ...DISPLAY, UNRUN_BROWSER: 'no-such-browser' } };
  const first = begin(['--browser'], context);
  const { port } = await visit(first);
  expect(first.err[0]).toContain('no browser at UNRUN_BROWSER (no-such-browser)');
  expect((await visit(begin(['--browser'], context))).port).toBe(port);

  const other = await startServer(context.root, Number(port));
  onTestFinished(() => other.close());
  expect((await visit(begin(['--browser'], context))).port).not.toBe(port);
});

test.each([
  ['missing/shot.png', 'no such file or directory'],
  ['dist', 'it is a folder'],
])('a capture to %s is refused before anything is opened', async (name, cause) => {
  const root = scratch(BUILD);
  const path = join(root, name);
  expect(await unrun([], { root, env: { UNRUN_CAPTURE_PATH: path } })).toEqual({
    status: 2,
    out: [],
    err: [`cannot write ${path}: ${cause}`],
  });
});

test('a capture with no browser fails, and leaves the earlier picture whole', async () => {
  const root = scratch({ ...BUILD, 'shot.png': 'earlier' });
  const env = { UNRUN_CAPTURE_PATH: join(root, 'shot.png'), UNRUN_BROWSER: 'no-such-browser' };
  expect(await unrun(['--browser'], { root, env })).toMatchObject({
    status: 1,
    err: [expect.stringContaining('no browser')],
  });
  expect(readFileSync(env.UNRUN_CAPTURE_PATH, 'utf8')).toBe('earlier');
});

test('browsers are looked for where Windows and macOS install them', () => {
  expect(usualBrowsers({ 'PROGRAMFILES(X86)': 'D:\\Apps' }, 'win32')).toContain(
    'D:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe',
  );
  expect(usualBrowsers({}, 'darwin')).toContain(
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );
});

// Shell scripts stand in for the programs, and only Linux can lack a display.
describe.runIf(process.platform === 'linux')('with stand-ins for Electron and the browser', () => {
  function machine({ installer = '', electron = '', browser = '' }, env = {}) {
    const root = scratch({
      ...BUILD,
      'node_modules/electron/install.js': installer,
      'node_modules/electron/index.js': "module.exports = __dirname + '/binary';",
      'node_modules/electron/binary': `#!/bin/sh\n${electron}`,
      browser: `#!/bin/sh\n${browser}`,
    });
    return { root, env: { UNRUN_BROWSER: join(root, 'browser'), ...env } };
  }

  test('Electron is handed the job, headless with no display, and only its own lines are shown', async () => {
    const electron = 'echo "[1:ERROR] noise" >&2; echo "unrun: [$ELECTRON_RUN_AS_NODE] $*"';
    const context = machine({ electron }, { ELECTRON_RUN_AS_NODE: '1' });
    const { status, out, err } = await unrun(['--visual-test', '--stage', 'R1'], context);
    expect({ status, err }).toEqual({ status: 0, err: [] });
    expect(out[0]).toContain(`[] ${context.root} --stage=r1 --visual-test`);
    expect(out[0]).toContain('--ozone-platform=headless');
    expect(out[0].includes('--no-sandbox')).toBe(process.getuid?.() === 0);
  });

  test('a failure in Electron stands: the browser gets no second try', async () => {
    const context = machine({ electron: 'echo "unrun: top left is blue" >&2; exit 1' });
    expect(await unrun(['--visual-test'], context)).toEqual({
      status: 1,
      out: [],
      err: ['top left is blue'],
    });
  });

  test('closing the Electron window ends play, with no browser', async () => {
    expect(await unrun([], machine({}, DISPLAY))).toEqual({ status: 0, out: [], err: [] });
  });

  test.each([
    ['fetch failed', { installer: "throw new TypeError('fetch failed');" }],
    ['libnss3.so is missing', { electron: 'echo "libnss3.so is missing" >&2; exit 127' }],
  ])('when Electron says %j, one line says so and the browser plays', async (cause, programs) => {
    const context = machine({ ...programs, browser: 'echo "$@" > "$0.args"' }, DISPLAY);
    const { status, err } = await unrun(['--stage', '2'], context);
    expect(status).toBe(0);
    expect(err.filter((line) => line.includes(cause))).toEqual([
      expect.stringContaining('using a browser'),
    ]);
    expect(readFileSync(join(context.root, 'browser.args'), 'utf8')).toMatch(
      /--user-data-dir=.*unrun-game.*--app=http:\/\/127\.0\.0\.1:\d+\/\?stage=2/,
    );
  });

  test('Ctrl+C takes Electron with it', async () => {
    const command = begin([], machine({ electron: 'echo "unrun: $$"; exec sleep 60' }, DISPLAY));
    await vi.waitFor(() => expect(command.out).toHaveLength(1), { timeout: 30_000 });
    process.emit('SIGINT', 'SIGINT');
    expect(await command.status).toBe(130);
    expect(() => process.kill(Number(command.out[0]), 0)).toThrow('ESRCH');
  });

  test.each([
    ['there is no display', {}],
    ['did not start (exit status 1: Missing X server)', DISPLAY],
  ])('play says %j and keeps serving', async (why, env) => {
    const browser = 'echo "Missing X server" >&2; exit 1';
    const command = begin(env === DISPLAY ? ['--browser'] : [], machine({ browser }, env));
    await visit(command);
    expect(command.err[0]).toContain(why);
  });
});
