import { beforeAll, describe, expect, it } from 'vitest';
import { judge } from '../../src/terminals/judge.ts';
import type { Verdict } from '../../src/terminals/verdict.ts';
import { judge as english } from '../../src/text/en/judge.ts';
import { judge as japanese } from '../../src/text/ja/judge.ts';
import { BATCHES, type Labelled, readBatch } from './labelled.ts';

type Row = Labelled & { got: Verdict };

const share = (rows: Row[], agrees: (row: Row) => boolean) =>
  rows.filter(agrees).length / rows.length;

const judged = (batch: string): Row[] =>
  readBatch(batch).map((answer) => ({ ...answer, got: judge(answer.terminal, answer.body) }));

/** Every answer of these must get rustc's own verdict and code. */
const EXACT = ['answers.jsonl', 'answers-library.jsonl'];

describe.each(BATCHES)('the judge, against the labels of rustc in %s', (batch) => {
  let rows: Row[];
  beforeAll(() => {
    rows = judged(batch);
  });

  it('accepts nothing that is wrong, and calls nothing wrong that is right', () => {
    const unsound = rows.filter(
      ({ verdict, got }) =>
        got.verdict !== 'unsupported' && (verdict === 'correct') !== (got.verdict === 'correct'),
    );
    expect(unsound).toEqual([]);
  });

  it('gives an opinion, and the right one, as often as it must', () => {
    const groups: [Row[], (row: Row) => boolean, number][] = [
      [
        rows.filter((row) => row.verdict === 'correct'),
        (row) => row.got.verdict === 'correct',
        0.9,
      ],
      [
        rows.filter((row) => row.verdict !== 'correct'),
        (row) => row.got.verdict === row.verdict,
        0.85,
      ],
      [rows.filter((row) => row.code !== null), (row) => row.got.code === row.code, 0.75],
    ];
    for (const [group, agrees, least] of groups.filter(([members]) => members.length > 0)) {
      expect(share(group, agrees)).toBeGreaterThanOrEqual(EXACT.includes(batch) ? 1 : least);
    }
  });

  it('never gives up by accident, and fills every hole of its messages in both languages', () => {
    const messages = rows.flatMap(({ got }) =>
      got.note ? [got.message, got.note] : [got.message],
    );
    const broken = messages.filter(({ key, params = {} }) => {
      const holes = [...(english[key] + japanese[key]).matchAll(/\{(\w+)\}/g)];
      return key === 'judge.gaveUp' || holes.some(([, name]) => !(name in params));
    });
    expect(broken).toEqual([]);
  });
});
