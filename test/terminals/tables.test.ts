import { beforeAll, describe, expect, it } from 'vitest';
import { SIGNATURES } from '../../scripts/sample-signatures.ts';
import { tabulate, type Tabulation } from '../../src/terminals/tabulate.ts';
import { translate } from '../../src/text/index.ts';
import { readBatch, TABLE_BATCHES, type LabelledTable } from './labelled.ts';

type Row = LabelledTable & { got: Tabulation };

const outcomeOf = ({ verdict, table, row }: Omit<Tabulation, 'message'>) => ({
  verdict,
  table,
  row,
});

describe.each(TABLE_BATCHES)('tables, against those of rustc in %s', (batch) => {
  let rows: Row[];
  beforeAll(() => {
    rows = readBatch<LabelledTable>(batch).map((answer) => ({
      ...answer,
      got: tabulate(SIGNATURES[answer.terminal], answer.body),
    }));
  });

  it('gives rustc’s verdict, cells and failing row, or no opinion', () => {
    for (const answer of rows.filter(({ got }) => got.verdict !== 'unsupported')) {
      expect(outcomeOf(answer.got), answer.body).toEqual(outcomeOf(answer));
    }
  });

  it.each(['correct', 'compile-error'])('agrees on 97%% of those that are %s', (verdict) => {
    const group = rows.filter((row) => row.verdict === verdict);
    const agreed = group.filter(({ got, code }) => got.verdict === verdict && got.code === code);
    expect(agreed.length / group.length).toBeGreaterThanOrEqual(0.97);
  });

  it('names the call that gave no result, in both languages', () => {
    for (const { got, terminal, body } of rows.filter((row) => row.got.row !== undefined)) {
      for (const language of ['en', 'ja'] as const) {
        const sentence = translate(language, got.message.key, got.message.params);
        expect(sentence, body).toContain(`${SIGNATURES[terminal].name}(`);
        expect(sentence, body).not.toMatch(/\{\w+\}/);
      }
    }
  });
});
