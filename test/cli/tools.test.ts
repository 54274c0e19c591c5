import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../src/stages/index.ts';
import { PUZZLES } from '../../src/terminals/puzzles.ts';
import { LIFT } from '../stages/function-stages.ts';
import { piped, scratch, unrun } from './harness.ts';

const SCRIPT = '# 水晶まで\nright 40\nright+jump 75\nrewind 80\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

const AS_SAVED: [string, (text: string) => Uint8Array][] = [
  ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 LE', (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 BE', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 LE with no mark', utf16],
  ['UTF-16 BE with no mark', (text) => utf16(text).swap16()],
];

test('sim prints the end state, with positions in px', async () => {
  const { status, out, err } = await unrun(['sim', '1', '-'], piped('wait 30\nrewind 10'));
  expect({ status, err }).toEqual({ status: 0, err: [] });
  expect(JSON.parse(out.join('\n'))).toEqual({
    stage: '1',
    ticks: 40,
    cleared: false,
    deadEnd: false,
    dead: false,
    hold: null,
    crystal: false,
    gate: { charge: 0, open: false },
    player: { x: 82, y: 572 },
    pieces: expect.arrayContaining([{ kind: 'crystal', fields: { lit: 0 } }]),
    snapshot: expect.stringMatching(/^[0-9a-f]{68}$/),
    timeline: {
      frames: 20,
      blobs: expect.any(Number),
      payloadBytes: expect.any(Number),
      retainedBytes: expect.any(Number),
      fullCopyBytes: 20 * 34,
    },
  });
});

test.each(STAGE_IDS)('what solution prints for stage %s, sim clears it with', async (id) => {
  const solution = await unrun(['solution', id]);
  const { out } = await unrun(['sim', id.toUpperCase(), '-'], piped(solution.out.join('\n')));
  expect(JSON.parse(out[0])).toMatchObject({ stage: id, cleared: true });
});

test.each(AS_SAVED)('a script or an answer in %s reads as a clean one does', async (_, save) => {
  const folder = scratch({ script: save(SCRIPT), answer: save(PUZZLES.match.answer) });
  const clean = await unrun(['sim', '1', '-'], piped(SCRIPT));
  expect(JSON.parse(clean.out[0]).crystal).toBe(true);
  expect(await unrun(['sim', '1', join(folder, 'script')])).toEqual(clean);
  expect((await unrun(['judge', 'match', join(folder, 'answer')])).status).toBe(0);
});

test('a comment in a legacy code page does no harm', async () => {
  const script = Buffer.from('# d\xe9j\xe0 vu\nright 5', 'latin1');
  expect(await unrun(['sim', '1', '-'], piped(script))).toEqual(
    await unrun(['sim', '1', '-'], piped('right 5')),
  );
});

test.each([
  ['right 5\r\n\r\nfly 3', 'standard input, line 3: unknown control "fly"'],
  ['wait 1\nanswer 1 + 1', 'standard input, line 2: there is no terminal within reach'],
  ['PK\x03\x04\0\0', 'cannot read standard input: it is not text'],
])('the script %j gets one line, and status 2', async (script, cause) => {
  expect(await unrun(['sim', '1', '-'], piped(script))).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining(cause)],
  });
});

test('judge prints a verdict for each file, in English, and exits 1 unless all are correct', async () => {
  const folder = scratch({ good: PUZZLES.ownership.answer, bad: PUZZLES.ownership.starter });
  const { status, out } = await unrun([
    'judge',
    'ownership',
    join(folder, 'good'),
    join(folder, 'bad'),
  ]);
  expect(status).toBe(1);
  expect(out.map((line) => JSON.parse(line))).toEqual([
    { verdict: 'correct', code: null, message: expect.stringMatching(/\w \w/) },
    { verdict: 'compile-error', code: 'E0382', message: expect.stringContaining('timeline') },
  ]);
});

test('judge takes a stage with one function, and names the input that fails', async () => {
  const files = { 'lift.json': JSON.stringify(LIFT), good: 't as i32', bad: '(3 - t) as i32' };
  const folder = scratch(files);
  const [stage, good, bad] = Object.keys(files).map((name) => join(folder, name));
  expect((await unrun(['judge', stage, good])).status).toBe(0);
  const { status, out } = await unrun(['judge', stage, good, bad]);
  expect(status).toBe(1);
  expect(out.map((line) => JSON.parse(line))).toEqual([
    { verdict: 'correct', code: null, message: expect.stringContaining('8') },
    { verdict: 'wrong-result', code: null, message: expect.stringContaining('height(4)') },
  ]);
});

test('judge refuses a stage with no function', async () => {
  expect(await unrun(['judge', 'r1', '-'], piped('0'))).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining('has 0 function terminals')],
  });
});

test('judge prints no verdict when one of its files is missing', async () => {
  expect(await unrun(['judge', 'match', '-', 'missing.rs'])).toEqual({
    status: 2,
    out: [],
    err: ['cannot read missing.rs: no such file or directory'],
  });
});

test('sound names a folder that it cannot make', async () => {
  const folder = join(scratch({ file: '' }), 'file', 'sounds');
  expect(await unrun(['sound', folder])).toMatchObject({
    status: 2,
    err: [expect.stringContaining(`cannot write ${folder}`)],
  });
});
