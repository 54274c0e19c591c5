import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { STAGE_IDS } from '../../src/stages/index.ts';
import { writeStage } from '../../src/stages/write.ts';
import { AIRLOCK, STROLL } from '../stages/airlock.ts';
import { begin, piped, scratch, unrun } from './harness.ts';

function saved(file: object | string | Uint8Array, name = 'my stage.json') {
  const isData = typeof file === 'object' && !(file instanceof Uint8Array);
  return join(scratch({ [name]: isData ? writeStage(file as never) : file }), name);
}

const printed = async (...args: string[]) => (await unrun(args)).out.join('\n');
const FAULTY = writeStage(AIRLOCK as never)
  .replace('"input": "lever"', '"input": "levr"')
  .replace('"name"', '"nmae"');

test('stages lists every built-in stage in order', async () => {
  const lines = (await unrun(['stages'])).out.map((line) => JSON.parse(line));
  expect(lines.map(({ id }) => id)).toEqual(STAGE_IDS);
  expect(lines[0]).toEqual({ id: '1', world: 'main', name: expect.stringMatching(/^[\w ]+$/) });
});

test('an exported file and a shared code play as the built-in stage does', async () => {
  const sim = async (id: string) => {
    const { out } = await unrun(['sim', id, '-'], piped(await printed('solution', id)));
    return JSON.parse(out[0]);
  };
  const expected = { ...(await sim('r3')), stage: 'custom', cleared: true };
  const file = saved(await printed('export', 'r3'), 'R3.JSON');
  const code = await printed('share', file);
  expect(await sim(file)).toEqual(expected);
  expect(await sim(code)).toEqual(expected);
  expect(await printed('export', code)).toBe(await printed('export', 'r3'));
});

test('sim says where each piece ended up, and why play holds still', async () => {
  const walker = { kind: 'walker', layer: 'fixed', rect: [450, 580, 40, 40], facing: 'left' };
  const file = saved({ ...STROLL, pieces: [{ ...walker, id: 'guard' }, ...STROLL.pieces] });
  const { out } = await unrun(['sim', file, '-'], piped('wait 100'));
  expect(JSON.parse(out[0])).toMatchObject({
    dead: true,
    hold: 'dead',
    pieces: [
      { kind: 'walker', id: 'guard', fields: { x: 358, y: 580, dir: -1 } },
      { kind: 'exit' },
    ],
  });
});

test.each([
  'sim @ -',
  'solution @',
  'export @',
  'share @',
  'check @',
  '--stage @',
  '--serve --stage @',
])('%s gives each fault a line, and status 2', async (line) => {
  const file = saved(FAULTY);
  expect(await unrun(line.split(' ').map((word) => (word === '@' ? file : word)))).toEqual({
    status: 2,
    out: [],
    err: [
      `${file}: line 3, nmae: unknown key "nmae" (did you mean "name"?)`,
      `${file}: line 13, pieces[2].input: no piece sends "levr" (did you mean "lever"?)`,
    ],
  });
});

test.each([
  [' '.repeat(256 * 1024 + 1), 'over the limit of 256 KB'],
  [new Uint8Array([0x89, 0x50, 0, 0, 0]), 'not text'],
  ['', 'empty'],
])('a file that is no stage is refused (%#)', async (content, cause) => {
  const result = await unrun(['check', saved(content)]);
  expect(result).toEqual({ status: 2, out: [], err: [expect.stringContaining(cause)] });
});

test('a file saved as UTF-16 reads as a clean one does', async () => {
  const file = saved(Buffer.from(`\uFEFF${JSON.stringify(STROLL)}`, 'utf16le'));
  expect(await printed('export', file)).toBe(await printed('export', saved(STROLL)));
});

test('check goes through every stage, and exits with the worst', async () => {
  const short = saved({ ...STROLL, solution: ['right 20'] });
  const lost = saved({ ...STROLL, solution: ['wait 1', 'answer 1'] });
  expect(await unrun(['check', '1', saved(STROLL), saved(AIRLOCK)])).toMatchObject({ status: 0 });
  expect(await unrun(['check', short, lost, '1'])).toEqual({
    status: 1,
    out: [
      expect.stringContaining('does not clear'),
      expect.stringContaining('no terminal within reach'),
      expect.stringMatching(/^1: ok/),
    ],
    err: [],
  });
  expect(await unrun(['check', 'gone.json', short])).toEqual({
    status: 2,
    out: [expect.stringContaining('does not clear')],
    err: ['cannot read gone.json: no such file or directory'],
  });
});

test.each([
  ['--watch -', '', '--watch needs --stage'],
  ['--stage 1 --watch - --visual-test', '', '--watch cannot be used in a visual test'],
  ['--stage 1 --watch -', 'wait 1\nfly 2', 'standard input, line 2: unknown control'],
  ['--stage 1 --watch -', 'answer 1', 'line 1: there is no terminal within reach'],
  ['--stage unrun1.q1ZK', '', 'unrun1.q1ZK…: the code is cut short'],
])('%s is refused before a window opens', async (line, input, cause) => {
  const result = await unrun(line.split(' '), piped(input));
  expect(result).toEqual({ status: 2, out: [], err: [expect.stringContaining(cause)] });
});

test('the server gives the file as it now is, and the script, and nothing beside them', async () => {
  const root = scratch({ 'dist/page/index.html': '' });
  const temporary = scratch();
  vi.stubEnv('TMPDIR', temporary);
  const file = join(root, '私 #1.json');
  writeFileSync(file, JSON.stringify(STROLL));
  const args = ['--serve', '--stage', file, '--watch', '-'];
  const { out, status } = begin(args, { root, ...piped('right 5') });
  await vi.waitUntil(() => out.length, { timeout: 20_000 });
  const get = (path: string) => fetch(new URL(path, out[0]));
  try {
    expect(new URL(out[0]).searchParams.get('file')).toBe('私 #1.json');
    writeFileSync(file, 'edited');
    expect(await (await get('/given/stage')).text()).toBe('edited');
    expect(await (await get('/given/script')).text()).toBe('right 5');
    expect((await get('/given/other')).status).toBe(404);
  } finally {
    process.emit('SIGHUP', 'SIGHUP');
    await status;
    vi.unstubAllEnvs();
  }
  expect(readdirSync(temporary)).toEqual([]);
});
