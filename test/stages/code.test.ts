import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode, writeCode } from '../../src/stages/code.ts';
import { STAGES } from '../../src/stages/index.ts';
import { readStage } from '../../src/stages/read.ts';
import { AIRLOCK } from './airlock.ts';

const CODE = readFileSync('test/fixtures/code-1.txt', 'utf8').trim();
const { $schema: _, ...FILE } = readStage(readFileSync('test/fixtures/stage-1.json', 'utf8')).stage!
  .file;

const packed = (text: string) => `unrun1.${deflateRawSync(text).toString('base64url')}`;
const problemOf = (code: string) => readCode(code).faults?.[0].problem;

test.each([
  ['as it was made', CODE],
  ['wrapped by a mail program', ` ${CODE.replace(/.{60}/g, '$&\r\n')}\n`],
  ['with unseen breaks', CODE.replace(/.{60}/g, '$&\u200b')],
  ['in backticks, with words after it', `\`${CODE}\` have fun!`],
  ['padded, and with a capital', `U${CODE.slice(1)}==`],
])('a format-1 code opens whole, %s', (_, code) => {
  expect(readCode(code).stage?.file).toEqual(FILE);
});

test('a code is raw deflate in base64url, as zlib reads and writes it', () => {
  for (const { file } of STAGES) {
    const [prefix, body] = writeCode(file).split('.');
    expect(prefix).toBe('unrun1');
    expect(body).toMatch(/^[\w-]+$/);
    expect(JSON.parse(inflateRawSync(Buffer.from(body, 'base64url')).toString())).toEqual(file);
  }
  expect(readCode(packed(`// mine\n${JSON.stringify(AIRLOCK)}`)).stage?.file).toEqual(AIRLOCK);
});

test('a code that is cut short says so, wherever it is cut', () => {
  const cuts = Array.from(CODE.slice(7), (_, index) => CODE.slice(0, 7 + index));
  expect(new Set(cuts.map(problemOf))).toEqual(new Set(['fault.codeCutShort']));
  expect(problemOf(`${CODE.slice(0, 99)}…`)).toBe('fault.codeCutShort');
});

test.each([
  ['hello', 'fault.noCode'],
  [CODE.replace('unrun1', 'unrun2'), 'fault.newerCode'],
  [`${CODE.slice(0, 99)}>${CODE.slice(99)}`, 'fault.codeCharacter'],
  ['unrun1.________', 'fault.codeDamaged'],
  [packed('{}'), 'fault.missing'],
  // Its end is lost, so only a reader that stopped at the limit can give this fault.
  [packed(' '.repeat(20_000_000)).slice(0, -9), 'fault.tooLarge'],
])('a bad code names its cause (%#)', (code, problem) => {
  expect(problemOf(code)).toBe(problem);
});

test('no damage to a code makes the reader throw', () => {
  fc.assert(
    fc.property(fc.nat(CODE.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, lost, put) => {
      const { stage, faults } = readCode(CODE.slice(0, at) + put + CODE.slice(at + lost));
      expect(stage ?? faults[0]).toBeDefined();
    }),
    { seed: 11, numRuns: 300 },
  );
});
