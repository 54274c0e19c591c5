import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stageJsonSchema } from '../../scripts/stage-schema.ts';
import { KINDS } from '../../src/game/mechanics/index.ts';
import { mechanicOf } from '../../src/game/pieces.ts';
import { readStage } from '../../src/stages/read.ts';
import { replayOf } from '../game/play.ts';

const MANUAL = readFileSync('docs/stages.md', 'utf8');
const ROWS = MANUAL.split('\n').map((line) => line.split('|').slice(1, -1));

const namesIn = (cell = '', pattern = /(?<=`)\w+(?=`)/g) => new Set(cell.match(pattern));

test.each(KINDS)('the manual has the layers, options and fields of %s', (kind) => {
  const { layers, options, fields } = mechanicOf(kind);
  const row = ROWS.find((cells) => cells.length === 5 && cells[0].trim() === `\`${kind}\``) ?? [];
  const required = Object.keys(options).filter((name) => options[name].type !== 'optional');
  expect(namesIn(row[1])).toEqual(new Set(layers));
  expect(namesIn(row[2])).toEqual(new Set(Object.keys(options)));
  expect(namesIn(row[2], /(?<=\*\*`)\w+/g)).toEqual(new Set(required));
  expect(namesIn(row[3])).toEqual(new Set(Object.keys(fields)));
});

test('the manual names every key and every choice that a file can hold', () => {
  const names = new Set<string>();
  JSON.stringify(stageJsonSchema(), (key, value) => {
    const found = key === 'properties' ? Object.keys(value) : key === 'enum' ? value : [];
    for (const name of found) names.add(name);
    return value;
  });
  const isNamed = (name: string) => MANUAL.includes(`\`${name}\``) || MANUAL.includes(`"${name}":`);
  expect(names).toContain('warningTicks');
  expect([...names].filter((name) => !isNamed(name))).toEqual([]);
});

test("the manual's examples load, and their solutions clear them", () => {
  const examples = MANUAL.match(/(?<=```json\n)[^`]+/g) ?? [];
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const { stage, faults } = readStage(example);
    expect(faults).toBeUndefined();
    expect(replayOf(stage!, stage!.solution!).finish().run.world.state.cleared).toBe(true);
  }
});
