import * as v from 'valibot';
import { between } from '../fields.ts';
import { MOST_ROWS, PARAMETER, RESULT_TYPES } from '../signature.ts';
import { TABLE } from '../tables.ts';
import { NAME, wholeNumber } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';
import type { BaseSpec, Piece, Surroundings } from './mechanic.ts';

/** Of one body in a stage file. Tabs and line breaks are its only control characters. */
const BODY = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(2000),
  // oxlint-disable-next-line no-control-regex
  v.regex(/^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$/),
);

/**
 * A terminal whose Rust drives other pieces. The rules never run the code: they read its table.
 * The starter's is in the file, so that play can begin before the judge has loaded.
 */
export const functionTerminal = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: {
    name: NAME,
    params: v.pipe(v.array(PARAMETER), v.maxLength(4)),
    returns: v.picklist(RESULT_TYPES),
    starter: BODY,
    table: v.pipe(
      v.array(wholeNumber(-(2 ** 31), 2 ** 32 - 1)),
      v.minLength(1),
      v.maxLength(MOST_ROWS),
    ),
    snippets: v.optional(v.pipe(v.array(BODY), v.maxLength(6))),
  },
  fields: { table: TABLE },
  most: 8,
});

/** The field in which a piece that calls a function keeps the row that it read last. */
export const ROW = between(0, MOST_ROWS - 1, 2);

export function isCaller<Spec extends BaseSpec>(spec: Spec): spec is Spec & { calls: string } {
  return 'calls' in spec;
}

type Caller = Piece<BaseSpec & { calls: string }, { row: number }>;

/** What the function that a piece calls gives it now. */
export function resultFor({ spec, state }: Caller, world: Surroundings): number {
  const program = world.programNamed(spec.calls);
  state.row = program?.rowFor(spec.layer) ?? 0;
  return program?.resultAt(state.row) ?? 0;
}
