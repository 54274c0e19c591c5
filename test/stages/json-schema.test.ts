import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { stageJsonSchema } from '../../scripts/stage-schema.ts';
import { STAGES } from '../../src/stages/index.ts';
import { readStage } from '../../src/stages/read.ts';
import { AIRLOCK } from './airlock.ts';

const ajv = new Ajv({ keywords: ['allowComments', 'allowTrailingCommas'] });
const accepts = ajv.compile(JSON.parse(JSON.stringify(stageJsonSchema())));
const door = (changes: object) => ({ pieces: [{ ...AIRLOCK.pieces[1], ...changes }] });

test('the JSON Schema accepts every built-in stage, and a file that uses every key', () => {
  const fixture = readStage(readFileSync('test/fixtures/stage-1.json', 'utf8')).stage!;
  const refused = [...STAGES, fixture].filter(({ file }) => !accepts(file));
  expect(refused.map(({ id }) => id)).toEqual([]);
  expect(accepts({ ...AIRLOCK, ...door({}) })).toBe(true);
});

test.each([
  { format: 2 },
  { nmae: 'Airlock' },
  { name: { fr: 'Sas' } },
  { spawn: undefined },
  { size: [100, 100] },
  { solids: [[0, 0, 10]] },
  { solids: [[0, 0, 10, 10.5]] },
  { idea: { remembered: 'lever' } },
  door({ kind: 'dor' }),
  door({ kind: 'exit' }),
  door({ phase: 1 }),
  door({ input: undefined }),
  door({ input: { all: [{ nor: 'lever' }] } }),
])('the JSON Schema refuses %j', (changes) => {
  expect(accepts({ ...AIRLOCK, ...changes })).toBe(false);
});
