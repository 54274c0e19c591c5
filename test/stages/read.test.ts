import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeFault } from '../../src/stages/fault.ts';
import { LIMITS } from '../../src/stages/limits.ts';
import { readStage, readStageBytes } from '../../src/stages/read.ts';
import { writeStage } from '../../src/stages/write.ts';
import { translate } from '../../src/text/index.ts';
import { replayOf } from '../game/play.ts';
import { AIRLOCK } from './airlock.ts';

const FIXTURE = readFileSync('test/fixtures/stage-1.json', 'utf8');
const TEXT = writeStage(AIRLOCK as never);

const changed = (changes: object) => writeStage({ ...AIRLOCK, ...changes } as never);
const adding = (...pieces: unknown[]) => changed({ pieces: [...AIRLOCK.pieces, ...pieces] });
const piece = (kind: string, options = {}) => ({
  kind,
  layer: 'fixed',
  rect: [9, 9, 9, 9],
  ...options,
});
const nested = (depth: number): unknown => (depth === 0 ? 'lever' : { not: nested(depth - 1) });
const many = (count: number, item: unknown) => Array.from({ length: count }, () => item);

function faultsIn(text: string, language: 'en' | 'ja' = 'en') {
  const { faults = [] } = readStage(text);
  return faults.map((fault) => describeFault(fault, translate.bind(null, language)));
}

test('a format-1 file that uses every key opens whole, and its solution clears it', () => {
  const { stage, faults } = readStage(FIXTURE);
  expect(faults).toBeUndefined();
  expect(stage).toMatchObject({
    name: { en: 'Everything', ja: '全部入り' },
    author: 'A tester',
    theme: 'xor',
    seed: 7,
    size: { width: 2560, height: 720 },
    historyFrames: 600,
    prompts: { length: 2 },
    deadEnds: [{ warningTicks: 60 }, { when: { body: 'box' } }],
    pieces: { length: 25 },
    traps: [{ script: 'right 200\n' }],
  });
  expect(replayOf(stage!, stage!.solution!).finish().run.world.state.cleared).toBe(true);
  expect(readStage(writeStage(stage!.file)).stage).toEqual(stage);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['CR alone', TEXT.replaceAll('\n', ' // note\r')],
  ['comments', `/* mine */ ${TEXT.replaceAll('\n', ' // "note\n')}`],
  ['trailing commas and tabs', TEXT.replaceAll(']', ',]').replaceAll('  ', '\t')],
])('a file with %s reads as a clean one does', (_, text) => {
  expect(readStage(text).stage?.file).toEqual(AIRLOCK);
});

// prettier-ignore
test.each([
  ['// nothing', 'line 1: the file is empty'],
  ['[]', 'line 1: must be an object in { }, not []'],
  [TEXT.replace('"Airlock"', '“Airlock”'), 'line 3: "“Airlock”" is not JSON'],
  [TEXT.replace('"Airlock"', '"Airlock'), 'line 3: a text lacks its closing quote'],
  [TEXT.replace('Airlock', 'C:\\my'), 'stray backslash'],
  [TEXT.replace('  "name"', '\u3000"name"'), 'line 3: there is an unusual space here, "U+3000"'],
  [TEXT.replace('\n', '\n# my stage\n'), 'line 2: a comment starts with //'],
  [TEXT.replace('330', '0330'), 'line 4: a number must not start with 0'],
  [TEXT.replace('100],', '100]'), 'line 7: a comma is missing before "["'],
  [TEXT.replace('100],', '100,'), 'missing or a spare bracket'],
  [TEXT.slice(0, -3), 'never closed'],
  [`${TEXT}}`, 'line 17: "}" comes after the end'],
  [TEXT.replace('"name"', '"format": 1, "name"'), 'line 3, format: "format" is given twice'],
  [TEXT.replace('"name"', '"__proto__": { "size": 1 }, "name"'), 'unknown key "__proto__"'],
  [TEXT.replace('"pieces"', '"peices"'), 'line 10, peices: unknown key "peices" (did you mean "pieces"?)'],
  [TEXT.replace('"output"', '"ouput"'), 'line 11, pieces[0].ouput: unknown key "ouput" (did you mean "output"?)'],
  [TEXT.replace('"kind": "lever"', '"kind": "levr"'), 'pieces[0].kind: "levr" is unknown (did you mean "lever"?)'],
  [TEXT.replace('"exit"', '"Ｅｘｉｔ"'), 'pieces[3].kind: "Ｅｘｉｔ" is unknown (did you mean "exit"?)'],
  [TEXT.replace('"recorded"', '"fixed"'), 'line 14, pieces[3].layer: this kind cannot be in the layer "fixed", only in: recorded'],
  [TEXT.replace('"input": "lever"', '"input": "levr"'), 'line 13, pieces[2].input: no piece sends "levr" (did you mean "lever"?)'],
  [TEXT.replace('330', '1e999'), 'spawn[0]: must be a whole number, not Infinity'],
  [changed({ format: 2, wormholes: [] }), 'format 2 is from a newer game'],
  [changed({ spawn: undefined }), '"spawn" is missing'],
  [changed({ spawn: [330, 600] }), 'line 4, spawn: the runner starts inside solids[0] (y = 572 would stand on it)'],
  [changed({ spawn: [925, 572] }), 'the runner starts inside pieces[2]'],
  [changed({ size: [5121, 720] }), 'size[0]: must be at most 5120, not 5121'],
  [changed({ historyFrames: 59 }), 'must be at least 60'],
  [changed({ solids: [[1, 2]] }), 'solids[0]: must be [x, y, width, height]'],
  [changed({ pieces: AIRLOCK.pieces.slice(0, -1) }), 'line 10, pieces: there is no exit'],
  [changed({ pieces: {} }), 'pieces: must be a list'],
  [changed({ name: 'a\x1b[2Jb' }), 'name: holds a line break or a control character'],
  [changed({ solution: ['right 5', 'fly\t5'] }), 'solution[1]: unknown control "fly"'],
  [changed({ traps: [{ script: [], ends: { not: 'lever' } }] }), 'traps[0].ends: holds before anything is done'],
  [changed({ idea: { piece: 'box', field: 'x' } }), 'idea.piece: no piece has the id "box"'],
  [changed({ idea: { remembered: 'lever' } }), 'idea: must be the name of a signal'],
  [adding(piece('button', { output: 'lever' })), 'pieces[4].output: pieces[0] sends "lever" too'],
  [adding(piece('door', { input: { not: 'a' }, output: 'a' })), 'pieces[4].input: "a" leads back to this piece with no latch'],
  [adding(piece('crate', { id: 'a' }), piece('crate', { id: 'a' })), 'pieces[4] is called "a" too'],
  [adding(piece('crate', { rect: [1270, 0, 40, 40] })), 'pieces[4].rect: lies outside the stage'],
  [adding(piece('walker')), 'a walker is always 40 x 40'],
])('one slip is one fault (%#)', (text, fault) => {
  expect(faultsIn(text)).toEqual([expect.stringContaining(fault)]);
  expect(faultsIn(text, 'ja')).toEqual([expect.not.stringMatching(/\{\w+\}/)]);
});

test('a loop with a latch in it is no fault', () => {
  const door = piece('door', { input: { not: 'b' }, output: 'a' });
  expect(faultsIn(adding(door, piece('crystal', { input: 'a', output: 'b' })))).toEqual([]);
});

test('faults of every sort come at once, in the order of their lines', () => {
  const text = changed({ spawn: [330, 600], solution: ['fly 1'] })
    .replace('"name"', '"nmae"')
    .replace('100],', '100]')
    .replace('"layer": "fixed"', '"layer": "reactive"')
    .replace('"input": "lever"', '"input": "levr"');
  expect(readStage(text).faults?.map(({ line, problem }) => [line, problem])).toEqual([
    [3, 'fault.key'],
    [4, 'fault.spawnInSolid'],
    [7, 'fault.comma'],
    [11, 'fault.layer'],
    [13, 'fault.noSender'],
    [17, 'fault.script.control'],
  ]);
});

test.each([
  ['256 KB', (over: number) => TEXT.padEnd(256 * 1024 + over)],
  ['500', (over: number) => changed({ solids: many(500 + over, [0, 620, 9, 9]) })],
  ['200', (over: number) => adding(...many(196 + over, piece('crate')))],
  ['8 deep', (over: number) => adding(piece('door', { input: nested(8 + over) }))],
  ['16', (over: number) => changed({ idea: { any: many(16 + over, { floorWithinReach: 9 }) } })],
])('a file at the limit of %s loads, and one past it does not', (limit, make) => {
  expect(faultsIn(make(0))).toEqual([]);
  expect(faultsIn(make(1))).toEqual([expect.stringContaining(limit)]);
});

test('the limit on size counts bytes, and a file that fits it still does once written out', () => {
  expect(faultsIn(`${TEXT}//${'あ'.repeat(90_000)}`)).toEqual([expect.stringContaining('256 KB')]);
  const dense = { ...AIRLOCK, solution: many(25_000, 'wait 1') };
  expect(faultsIn(writeStage(dense as never))).toEqual([]);
});

test('a name in a legacy code page is a fault, and a comment in one is not', () => {
  const read = (text: string) => readStageBytes(Buffer.from(text, 'latin1')).faults;
  expect(read(TEXT.replace('Airlock', 'Caf\xe9'))).toMatchObject([{ problem: 'fault.encoding' }]);
  expect(read(`${TEXT}// caf\xe9`)).toBeUndefined();
});

test.each([
  ['brackets', '['.repeat(250_000)],
  ['words', 'x\n'.repeat(125_000)],
  ['wrong values', JSON.stringify({ ...AIRLOCK, hints: many(100_000, 1) })],
  ['one long key', JSON.stringify({ ['k'.repeat(120_000)]: many(60_000, 1) })],
  [
    'terminal commands',
    JSON.stringify({ ...AIRLOCK, '\x1b]0;x\x07\x9b\u202e': 1, theme: '\x1b[2J' }),
  ],
])('a file of %s gets a short list that is safe to print', (_, text) => {
  const faults = faultsIn(text);
  expect(faults.length).toBeGreaterThan(0);
  expect(faults.length).toBeLessThanOrEqual(LIMITS.faults + 1);
  expect(faults.filter((fault) => fault.length > 400 || /\p{C}/u.test(fault))).toEqual([]);
});

test('no change to a sound file makes the reader throw, and one that loads can be played', () => {
  const tokens = FIXTURE.match(/"[^"]*"|\d+|\/\/.*\n|\S/g)!;
  const odd = [
    '"__proto__"',
    '"constructor"',
    'null',
    '-1',
    '1e999',
    '[]',
    '{}',
    '""',
    '',
    '\0',
    '/*',
  ];
  const word = fc.oneof(
    fc.constantFrom(...tokens),
    fc.constantFrom(...odd),
    fc.json({ maxDepth: 2 }),
  );
  const places = [...tokens.keys()];
  // Most changes to punctuation stop at the syntax, so words are changed more often.
  const place = fc.oneof(
    { arbitrary: fc.constantFrom(...places.filter((at) => /^["\d]/.test(tokens[at]))), weight: 5 },
    { arbitrary: fc.constantFrom(...places), weight: 1 },
  );
  const problems = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(place, word), { minLength: 1, maxLength: 2 }), (edits) => {
      const { stage, faults } = readStage(
        edits.reduce((all, edit) => all.with(...edit), tokens).join(''),
      );
      if (stage) replayOf(stage, 'right+jump 20\nrewind 10').finish();
      problems.add(faults?.[0].problem);
    }),
    { seed: 11, numRuns: 1000 },
  );
  expect(problems).toContain(undefined);
  expect(problems.size).toBeGreaterThan(12);
});
