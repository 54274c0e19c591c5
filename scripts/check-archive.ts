// Packages the app round a placeholder for Electron, so with no download, and inspects the result.
import assert from 'node:assert/strict';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { extractAll } from '@electron/asar';
import { STAGES } from '../src/stages/index.ts';
import { NOTICES } from './notices.ts';
import { packageApp } from './packager.ts';
import { ROOT } from './tools.ts';

/** In Electron's binary this marker is followed by a version, a count, and a digit for each fuse. */
const FUSE_HEADER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const FUSES = [
  { name: 'runAsNode', index: 0, on: false },
  { name: 'nodeOptions', index: 2, on: false },
  { name: 'nodeCliInspect', index: 3, on: false },
  { name: 'onlyLoadAppFromAsar', index: 5, on: true },
  { name: 'grantFileProtocolExtraPrivileges', index: 7, on: false },
];

function filesIn(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((name) => statSync(join(root, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'));
}

function checkArchive(archive: string, unpacked: string): void {
  extractAll(archive, unpacked);
  const build = [...filesIn(ROOT, 'dist/electron'), ...filesIn(ROOT, 'dist/page')];
  const files = filesIn(unpacked);
  assert.deepEqual(files.toSorted(), [...build, 'package.json'].toSorted());

  const read = (name: string): string => readFileSync(join(unpacked, name), 'utf8');
  const { main } = JSON.parse(read('package.json')) as { main: string };
  const imported = [...read(main).matchAll(/^import .*"(.+)";$/gm)].map((match) => match[1]);
  assert.deepEqual(
    imported.filter((name) => !name.startsWith('node:')),
    ['electron'],
  );
  const required = read('dist/electron/preload.cjs').match(/\brequire\(.*?\)|^import\b/gm);
  assert.deepEqual(required, ['require("electron")']);
  const notices = read(`dist/page/${NOTICES}`);
  for (const library of ['three', 'react', '@react-three/fiber', '@codemirror/view', 'hash-wasm']) {
    assert.match(notices, new RegExp(`^## ${library} - .*\\n+[^#\\n]`, 'm'));
  }
  checkPage(
    files.filter((name) => name.startsWith('dist/page/assets/')),
    read,
  );
  console.log(
    `app.asar holds the build alone: ${files.length} files, ${statSync(archive).size} bytes`,
  );
}

/** Every stage is in the page's bundle, and each part that loads later is there and is asked for. */
function checkPage(assets: string[], read: (name: string) => string): void {
  const scripts = assets.filter((name) => name.endsWith('.js'));
  const code = scripts.map(read).join('\n');
  // A bundler may quote a stage's data in any way, but it leaves a run of numbers as it is.
  const numbers = code
    .replace(/\s/g, '')
    .replace(/\b(\d+)e(\d)\b/g, (short) => String(Number(short)));
  const missing = STAGES.filter(({ file }) =>
    file.pieces.some(({ rect }) => !numbers.includes(JSON.stringify(rect))),
  );
  assert.deepEqual(
    missing.map(({ id }) => id),
    [],
  );
  for (const part of ['worker', 'solver-worker', 'Workshop']) {
    const file = scripts.map((name) => basename(name)).find((name) => name.startsWith(`${part}-`));
    assert(file && code.includes(file), `the page lacks its ${part}`);
  }
  console.log(`app.asar holds ${STAGES.length} stages, both workers and the workshop`);
}

function checkFuses(program: string): void {
  const digits = readFileSync(program, 'latin1').slice(FUSE_HEADER.length);
  for (const { name, index, on } of FUSES) {
    assert.equal(digits[index], on ? '1' : '0', `the fuse ${name} must be ${on ? 'on' : 'off'}`);
  }
  console.log('the fuses are set');
}

const scratch = mkdtempSync(join(tmpdir(), 'unrun-archive-'));
try {
  const placeholder = join(scratch, 'placeholder');
  mkdirSync(placeholder);
  writeFileSync(join(placeholder, 'electron'), FUSE_HEADER + '?'.repeat(8), 'latin1');
  packageApp([
    '--linux',
    '--dir',
    '--x64',
    `-c.electronDist=${placeholder}`,
    `-c.directories.output=${scratch}`,
  ]);
  const app = join(scratch, 'linux-unpacked');
  checkArchive(join(app, 'resources', 'app.asar'), join(scratch, 'unpacked'));
  checkFuses(join(app, 'unrun'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
