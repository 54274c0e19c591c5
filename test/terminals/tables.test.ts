import { beforeAll, describe, expect, it } from 'vitest';
import { SIGNATURES } from '../../scripts/sample-signatures.ts';
import { tabulate, type Tabulation } from '../../src/terminals/tabulate.ts';
import { translate } from '../../src/text/index.ts';
import { readBatch, TABLE_BATCHES, type LabelledTable } from './labelled.ts';

type Row = LabelledTable & { batch: string; got: Tabulation };

const outcomeOf = ({ verdict, table, row }: Omit<Tabulation, 'message'>) => ({
  verdict,
  table,
  row,
});

describe('tables, against those of rustc', () => {
  let rows: Row[];
  beforeAll(() => {
    rows = TABLE_BATCHES.flatMap((batch) =>
      readBatch<LabelledTable>(batch).map((answer) => ({
        ...answer,
        batch,
        got: tabulate(SIGNATURES[answer.terminal], answer.body),
      })),
    );
  });

  it('gives rustc’s verdict, cells and failing row, or no opinion', () => {
    for (const answer of rows.filter(({ got }) => got.verdict !== 'unsupported')) {
      expect(outcomeOf(answer.got), answer.body).toEqual(outcomeOf(answer));
    }
  });

  it.each(['correct', 'compile-error'])(
    'agrees on 97%% of the learners’ answers that are %s',
    (verdict) => {
      const group = rows.filter((row) => row.verdict === verdict && row.batch.includes('learners'));
      const agreed = group.filter(({ got, code }) => got.verdict === verdict && got.code === code);
      expect(agreed.length / group.length).toBeGreaterThanOrEqual(0.97);
    },
  );

  it('names the call that gave no result, in both languages', () => {
    const failed = rows.filter(
      ({ got }) => got.row !== undefined && got.message.key !== 'judge.unsupported',
    );
    for (const { got, terminal, body } of failed) {
      for (const language of ['en', 'ja'] as const) {
        const sentence = translate(language, got.message.key, got.message.params);
        expect(sentence, body).toContain(`${SIGNATURES[terminal].name}(`);
        expect(sentence, body).not.toMatch(/\{\w+\}/);
      }
    }
  });
});
