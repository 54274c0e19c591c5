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
const EXACT = [
  'answers.jsonl',
  'answers-library.jsonl',
  'answers-integers.jsonl',
  'answers-learners.jsonl',
];

/** These are aimed at the edge of the subset, so many of them must get no opinion. */
const AIMED = ['answers-unsound.jsonl', 'answers-probes.jsonl', 'answers-probes-2.jsonl'];

const floorFor = (batch: string, usual: number) =>
  EXACT.includes(batch) ? 1 : AIMED.includes(batch) ? 0.25 : usual;

describe.each(BATCHES)('the judge, against the labels of rustc in %s', (batch) => {
  let rows: Row[];
  beforeAll(() => {
    rows = judged(batch);
  });

  it('gives rustc’s verdict or none', () => {
    const unsound = rows.filter(
      ({ verdict, got }) => got.verdict !== 'unsupported' && got.verdict !== verdict,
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
      expect(share(group, agrees)).toBeGreaterThanOrEqual(floorFor(batch, least));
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
