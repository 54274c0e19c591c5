import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { findBrowser } from '../../src/cli/machine.ts';
import { startServer } from '../../src/cli/server.ts';
import { PLAY_PORTS } from '../../src/cli/stored.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const HAS_XVFB = (process.env.PATH ?? '')
  .split(delimiter)
  .some((folder) => existsSync(join(folder, 'Xvfb')));

let scratch: string;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'unrun 試 '))));
test.afterEach(() => rmSync(scratch, { recursive: true, force: true }));
test.describe.configure({ timeout: 90_000 });

/** Runs the built command, with no display unless `env` gives one. */
async function unrun(args: string[], env = {}, root = ROOT) {
  const child = spawn(process.execPath, [join(root, 'dist/cli/unrun.js'), '--browser', ...args], {
    env: {
      ...process.env,
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      XDG_CONFIG_HOME: scratch,
      TMPDIR: scratch,
      ...env,
    },
    timeout: 80_000,
  });
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, out, err };
}

/** A copy of the command whose page does nothing but run `script`. */
function withPage(script: string) {
  const root = join(scratch, 'copy');
  cpSync(join(ROOT, 'dist/cli'), join(root, 'dist/cli'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(root, 'package.json'));
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'dist/page'));
  writeFileSync(join(root, 'dist/page/index.html'), '<script src="page.js"></script>');
  writeFileSync(join(root, 'dist/page/page.js'), script);
  return root;
}

/** The browsers that this test started: each has its profile in the scratch folder. */
function browsersLeft() {
  if (process.platform !== 'linux') return [];
  return readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(`--user-data-dir=${scratch}`);
    } catch {
      return false;
    }
  });
}

/** Runs in a page, which can decode a PNG. */
async function measurePicture(base64: string) {
  const image = new Image();
  image.src = `data:image/png;base64,${base64}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  canvas.drawImage(image, 0, 0);
  // By red, since stage 3 has its green exit where stage 1 starts.
  const brightIn = (x: number, y: number, width: number, height: number) =>
    canvas.getImageData(x, y, width, height).data.filter((value, at) => at % 4 === 0 && value > 200)
      .length;
  return {
    size: [image.width, image.height],
    hudLabel: brightIn(20, 20, 140, 40),
    stageOneSpawn: brightIn(82, 572, 30, 48),
    stageThreeSpawn: brightIn(625, 572, 30, 48),
  };
}

test('a capture shows the chosen stage with its HUD, and leaves no browser behind', async ({
  page,
}) => {
  const path = join(scratch, '画面 3.png');
  const { status, out } = await unrun(['--stage', '3'], { UNRUN_CAPTURE_PATH: path });
  expect(status).toBe(0);
  expect(out).toMatch(/^capture in \S+.* \d+\..*: wrote .*画面 3\.png\n$/);
  const picture = await page.evaluate(measurePicture, readFileSync(path, 'base64'));
  expect(picture.size).toEqual([1280, 720]);
  expect(picture.hudLabel).toBeGreaterThan(50);
  expect(picture.stageThreeSpawn).toBeGreaterThan(picture.stageOneSpawn + 100);
  await expect.poll(browsersLeft).toEqual([]);
});

test('the visual test fails with the cause when the browser has no WebGL', async () => {
  test.skip(process.platform === 'win32', 'the wrapper is a shell script');
  const wrapper = join(scratch, 'no-webgl');
  writeFileSync(wrapper, `#!/bin/sh\nexec '${findBrowser(process.env)}' --disable-3d-apis "$@"`, {
    mode: 0o755,
  });
  expect(await unrun(['--visual-test'], { UNRUN_BROWSER: wrapper })).toEqual({
    status: 1,
    out: '',
    err: expect.stringMatching(/^unrun: visual test failed in no-webgl .*WebGL.*\n$/),
  });
});

test('a page that throws ends the command with its message', async () => {
  const { status, err } = await unrun(
    ['--visual-test'],
    {},
    withPage('throw new Error("broken build")'),
  );
  expect(status).toBe(1);
  expect(err).toContain('broken build');
  await expect.poll(browsersLeft).toEqual([]);
});

test('closing the app window ends the command, and preferences last even if the port is taken', async () => {
  test.skip(!HAS_XVFB, 'it needs Xvfb');
  // The second run's window closes only if it finds what the first one stored.
  const root = withPage(`
    if (location.search === '?stage=1') localStorage.setItem('kept', 'yes');
    if (localStorage.getItem('kept')) setTimeout(close, 200);`);
  const xvfb = spawn('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const env = { DISPLAY: `:${String(await once(xvfb.stdout, 'data')).trim()}` };
    expect(await unrun(['--stage', '1'], env, root)).toMatchObject({ status: 0, err: '' });
    // If this fails, something else has the port, which serves as well.
    const other = await startServer(scratch, PLAY_PORTS[0]).catch(() => null);
    const second = await unrun(['--stage', '2'], env, root).finally(() => other?.close());
    expect(second).toMatchObject({ status: 0, err: '' });
    await expect.poll(browsersLeft).toEqual([]);
  } finally {
    xvfb.kill();
  }
});
