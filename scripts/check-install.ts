// Installs the package outside the checkout, as a tarball and from git, and uses both copies.
// The git copy is of the last commit. Electron's binary is never fetched.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BROWSER_SWITCHES } from '../src/cli/app-window.ts';
import { findBrowser } from '../src/cli/machine.ts';
import { STAGE_IDS } from '../src/stages/index.ts';
import { NOTICES } from './notices.ts';
import { ROOT, runTool } from './tools.ts';

const CONSUMER = `
import { Timeline, type SnapshotState } from 'unrun-game/timeline';

let count = 1;
const state: SnapshotState = {
  encodeSnapshot: () => Uint8Array.of(count),
  restoreSnapshot: (bytes) => void (count = bytes[0]),
};
const timeline = await Timeline.create(state, { capacity: 10 });
count = 2;
timeline.record(state);
// @ts-expect-error: this is an error only if the types were found
const frames: string = timeline.stats().frames;
console.log(frames, timeline.rewind(state), count);
`;

const CONSUMER_CONFIG = {
  compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [] },
  files: ['consumer.mts'],
};

function node(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync(process.execPath, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: '0', ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 300_000,
  }).trim();
}

/** npm's own script, since its launcher on Windows needs a shell. */
function npm(cwd: string, args: string[], env?: NodeJS.ProcessEnv): string {
  const script = process.env.npm_execpath;
  assert(script, 'run this as npm run test:install');
  return node(cwd, [script, '--loglevel=error', ...args], env);
}

/** The notices are there, and so is every file that a README links to. */
function checkDocuments(installed: string): void {
  const links = ['README.md', 'README.ja.md'].flatMap(
    (name) => readFileSync(join(installed, name), 'utf8').match(/(?<=\]\()[^#:)]+(?=[#)])/g) ?? [],
  );
  assert(links.length > 0);
  const files = [...links, `dist/page/${NOTICES}`, `dist/cli/${NOTICES}`, 'dist/stage.schema.json'];
  assert.deepEqual(
    files.filter((file) => !existsSync(join(installed, file))),
    [],
  );
}

/** The workshop opens on a stage, and its worker solves it, under the server's own policy. */
async function checkWorkshop(installed: string): Promise<void> {
  const command = [join(installed, 'dist/cli/unrun.js'), '--serve', '--workshop', '--stage', '1'];
  const executablePath = findBrowser(process.env);
  const browser = await chromium.launch({ executablePath, args: BROWSER_SWITCHES });
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const [address] = /http:\S+/.exec(String(line)) ?? assert.fail('no address was printed');
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, locale: 'en' });
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await page.getByRole('button', { name: 'Solve' }).click();
    console.log(`The workshop opens. ${await page.getByText(/^Found: /).innerText()}`);
  } finally {
    server.kill();
    await browser.close();
  }
}

async function checkInstall(source: string, folder: string): Promise<void> {
  console.log(`Installing ${source}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  npm(folder, ['install', '--no-audit', '--no-fund', source]);
  const unrun = (args: string[], env?: NodeJS.ProcessEnv): string =>
    npm(folder, ['exec', '--no', '--', 'unrun', ...args], env);

  const installed = join(folder, 'node_modules', 'unrun-game');
  checkDocuments(installed);
  node(folder, ['--eval', "require.resolve('electron/install.js')"]);
  writeFileSync(join(folder, '解 1.txt'), unrun(['solution', '1']));
  assert.match(unrun(['sim', '1', '解 1.txt']), /"cleared": ?true/);
  assert.equal(unrun(['stages']).split('\n').length, STAGE_IDS.length);
  writeFileSync(join(folder, 'found.txt'), unrun(['solve', 'r3']));
  assert.match(unrun(['sim', 'r3', 'found.txt']), /"cleared": ?true/);
  await checkWorkshop(installed);
  console.log(unrun(['--browser', '--visual-test']));
  console.log(unrun(['--browser', '--stage', '2'], { UNRUN_CAPTURE_PATH: '画面 2.png' }));
  assert.equal(readFileSync(join(folder, '画面 2.png')).toString('latin1', 1, 4), 'PNG');

  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(CONSUMER_CONFIG));
  runTool('typescript', 'tsc', ['--project', folder]);
  assert.equal(node(folder, ['consumer.mjs']), '1 true 1');
  console.log('unrun-game/timeline imports, with types');
}

const scratch = mkdtempSync(join(tmpdir(), 'unrun install 遊び '));
try {
  npm(ROOT, ['pack', '--pack-destination', scratch]);
  const [tarball] = readdirSync(scratch);
  await checkInstall(join(scratch, tarball), join(scratch, 'from tarball'));
  await checkInstall(`git+${pathToFileURL(ROOT).href}`, join(scratch, 'from git'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
