import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { usualBrowsers } from '../../src/cli/machine.ts';
import { startServer } from '../../src/cli/server.ts';
import { keepNote } from '../../src/cli/stored.ts';
import { begin, scratch, unrun } from './harness.ts';

const BUILD = { 'dist/page/index.html': 'the game' };
const DISPLAY = { DISPLAY: ':0' };
/** What a browser does: it notes its arguments, and tells the DevTools pipe of its window. */
const OPENS = `echo "$@" > "$0.args"
printf '{"method":"Target.targetCreated","params":{"targetInfo":{"type":"page"}}}\\0' >&4`;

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
  const moved = begin(['--browser'], context);
  expect((await visit(moved)).port).not.toBe(port);
  expect(moved.err[1]).toContain('what was stored there will be back');
});

test('a second start points to the first, and opens no empty copy of the game', async () => {
  const context = { root: scratch(BUILD), env: { UNRUN_BROWSER: 'no-such-browser' } };
  const first = begin(['--browser'], context);
  await vi.waitFor(() => expect(first.out).toHaveLength(1), { timeout: 30_000 });
  expect(await unrun(['--browser', '--stage', '2'], context)).toEqual({
    status: 0,
    out: [`the game is already running, at ${first.out[0]}; close it to open stage 2`],
    err: [],
  });
  await visit(first);
});

test.each([
  ['its process has gone', 2 ** 30, true],
  ['its port is free', process.pid, false],
  ['its note is damaged', NaN, true],
])('a run that was killed does not count as running when %s', async (_, pid, isPortTaken) => {
  const root = scratch(BUILD);
  const other = await startServer(root, 0);
  if (isPortTaken) onTestFinished(() => other.close());
  else other.close();
  await keepNote('playing', [pid, other.port], { HOME: root });
  const command = begin(['--browser'], { root, env: { UNRUN_BROWSER: 'no-such-browser' } });
  expect((await visit(command)).hostname).toBe('127.0.0.1');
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
  function machine({ installer = '', electron = '', browser = OPENS }, env = {}) {
    const root = scratch({
      ...BUILD,
      'node_modules/electron/install.js': installer,
      'node_modules/electron/index.js': "module.exports = __dirname + '/binary';",
      'node_modules/electron/binary': `#!/bin/sh\n${electron}`,
      browser: `#!/bin/sh\n${browser}`,
      'bin/chromium': '#!/bin/sh\necho "no profile" >&2; exit 21',
      'bin/microsoft-edge': `#!/bin/sh\n${OPENS}`,
    });
    return { root, env: { UNRUN_BROWSER: join(root, 'browser'), ...env } };
  }

  const read = ({ root }, name) => readFileSync(join(root, name), 'utf8');

  test('Electron is handed a stage file by its whole path', async () => {
    const file = 'test/fixtures/stage-1.json';
    const context = machine({ electron: 'echo "unrun: $*"' });
    const { out } = await unrun(['--visual-test', '--stage', file], context);
    expect(out[0]).toContain(`--stage=${join(process.cwd(), file)} `);
  });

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
    const context = machine(programs, DISPLAY);
    const { status, err } = await unrun(['--stage', '2'], context);
    expect(status).toBe(0);
    expect(err.filter((line) => line.includes(cause))).toEqual([
      expect.stringContaining('using a browser'),
    ]);
    expect(read(context, 'browser.args')).toMatch(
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
    ['there is no display', {}, 'exit 0'],
    ['opened no window (exit status 0)', DISPLAY, 'exit 0'],
    ['(exit status 1: Missing X server)', DISPLAY, 'echo "Missing X server" >&2; exit 1'],
  ])('play says %j and keeps serving', async (why, env, browser) => {
    const command = begin(env === DISPLAY ? ['--browser'] : [], machine({ browser }, env));
    await visit(command);
    expect(command.err[0]).toContain(why);
  });

  test('play tries each browser once, whatever names it has, until one opens a window', async () => {
    const { root, env } = machine({ browser: 'exit 0' }, DISPLAY);
    symlinkSync('chromium', join(root, 'bin/chromium-browser'));
    const context = { root, env: { ...env, PATH: join(root, 'bin') } };
    expect(await unrun(['--browser'], context)).toMatchObject({
      status: 0,
      err: [
        `the browser ${root}/browser opened no window (exit status 0)`,
        `the browser ${root}/bin/chromium opened no window (exit status 21: no profile)`,
      ],
    });
    expect(read(context, 'bin/microsoft-edge.args')).toContain('--edge-skip-compat-layer-relaunch');
  });

  test('a visual test tries each browser, unless one is named', async () => {
    const { root, env } = machine({ browser: 'exit 0' });
    const run = (env) => unrun(['--browser', '--visual-test'], { root, env });
    const PATH = join(root, 'bin');
    expect((await run({ PATH })).err).toEqual([
      expect.stringMatching(/chromium did not start.*trying the next browser/),
      expect.stringContaining('microsoft-edge did not start'),
    ]);
    expect(await run({ ...env, PATH })).toMatchObject({ status: 1, err: [expect.any(String)] });
  });

  test("a snap's profile is where a snap may write", async () => {
    const script = machine({ browser: `${OPENS}; exit\nexec /snap/bin/chromium "$@"` }, DISPLAY);
    await unrun(['--browser'], script);
    expect(read(script, 'browser.args')).toContain(`=${script.root}/snap/chromium/common/unrun`);

    const root = scratch({ ...BUILD, snap: `#!/bin/sh\n${OPENS}` });
    symlinkSync('snap', join(root, 'chromium'));
    await unrun(['--browser'], { root, env: { ...DISPLAY, PATH: root } });
    expect(read({ root }, 'chromium.args')).toContain(`=${root}/snap/chromium/common/unrun`);
  });

  test('the profile that a player already has is used, and Electron points to it', async () => {
    const context = machine({}, DISPLAY);
    mkdirSync(join(context.root, '.config/unrun-game/browser-28736'), { recursive: true });
    await unrun(['--browser'], context);
    expect(read(context, 'browser.args')).toMatch(/browser-28736 .*--app=http:\S+:28736/);
    expect((await unrun([], context)).err).toEqual([expect.stringContaining('--browser opens it')]);
  });

  test('a forbidden sandbox is named with its cure, and the browser plays', async () => {
    const electron = 'echo "[1:FATAL:x] The SUID sandbox helper binary was found" >&2; exit 133';
    const context = machine({ electron }, DISPLAY);
    const { status, err } = await unrun([], context);
    expect(status).toBe(0);
    expect(err[0]).toContain(`chmod 4755 '${context.root}/node_modules/electron/chrome-sandbox'`);
  });

  test.each([
    [{}, 'undefined'],
    [{ https_proxy: 'a proxy' }, 'true'],
  ])('with %j, ELECTRON_GET_USE_PROXY is %s for the download', async (env, value) => {
    const installer = 'throw new Error(`[${process.env.ELECTRON_GET_USE_PROXY}]`);';
    const { err } = await unrun([], machine({ installer }, { ...DISPLAY, ...env }));
    expect(err.join()).toContain(`[${value}]`);
  });

  test('a failed download waits a week, unless Electron was installed some other way', async () => {
    const installer = `const fs = require('fs');
      fs.appendFileSync(__dirname + '/tries', 'x');
      process.exit(fs.existsSync(__dirname + '/path.txt') ? 0 : 1);`;
    const context = machine({ installer }, DISPLAY);
    const start = async () => {
      const { err } = await unrun([], context);
      return { tries: read(context, 'node_modules/electron/tries').length, err: err.join() };
    };
    expect((await start()).tries).toBe(1);
    expect(await start()).toEqual({ tries: 1, err: expect.stringMatching(/delete .*failed\.txt/) });

    await keepNote('electron-failed', [Date.now() - 8 * 86_400_000], { HOME: context.root });
    expect((await start()).tries).toBe(2);

    writeFileSync(join(context.root, 'node_modules/electron/path.txt'), 'binary');
    expect(await start()).toEqual({
      tries: 3,
      err: expect.not.stringContaining('using a browser'),
    });
  });
});
