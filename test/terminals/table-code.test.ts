import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MOST_ROWS, RESULT_TYPES, type Signature } from '../../src/game/signature.ts';
import { argumentsOf } from '../../src/terminals/frame.ts';
import { bodyFor } from '../../src/terminals/table-code.ts';
import { tabulate } from '../../src/terminals/tabulate.ts';

const EXTREMES = { bool: [1], u8: [1, 255], u32: [1, 2 ** 32 - 1], i32: [-(2 ** 31), 2 ** 31 - 1] };

const tables = fc
  .record({
    counts: fc.array(fc.integer({ min: 2, max: 5 }), { maxLength: 4 }),
    returns: fc.constantFrom(...RESULT_TYPES),
  })
  .chain(({ counts, returns }) => {
    const params = counts.map(
      (count, index) => ({ name: `p${index}`, type: count === 2 ? 'bool' : 'u32', count }) as const,
    );
    const signature: Signature = { name: 'f', params, returns };
    const { length } = argumentsOf(signature);
    const cell = fc.constantFrom(0, 0, ...EXTREMES[returns]);
    return fc.tuple(
      fc.constant(signature),
      fc.array(cell, { minLength: length, maxLength: length }),
    );
  });

it('writes any table as a body that gives it back', () => {
  fc.assert(
    fc.property(tables, ([signature, table]) => {
      expect(tabulate(signature, bodyFor(signature, table)).table).toEqual(table);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  ['every cell different', (row: number) => 2 ** 31 - 1 - row],
  ['the longest cells', (row: number) => row - 2 ** 31],
  ['as many arms as a match may have', (row: number) => Math.floor(row / 41)],
])('keeps within the judge’s limits at the most rows, with %s', (_, cellAt) => {
  const params = [{ name: 't', type: 'u32', count: MOST_ROWS }] as const;
  const signature: Signature = { name: 'f', params, returns: 'i32' };
  const table = Array.from({ length: MOST_ROWS }, (__, row) => cellAt(row));
  const { message, table: made } = tabulate(signature, bodyFor(signature, table));
  expect(message.key).toBe('judge.tabulated');
  expect(made).toEqual(table);
});
