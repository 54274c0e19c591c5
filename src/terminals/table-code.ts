// A table as Rust, so that an edit of a cell is an answer like any other.
import type { Signature } from '../game/signature.ts';
import type { Table } from '../game/tables.ts';
import { argumentsOf, literalOf } from './frame.ts';

/** Past this many, a `match` is harder to read than a list, and slower to run. */
const MOST_ARMS = 24;

/** Rows with one result, which differ only in their last argument. */
interface Stretch {
  first: number[];
  last: number;
  result: number;
}

/** A body that gives exactly this table. */
export function bodyFor(signature: Signature, table: Table): string {
  const { params, returns } = signature;
  const otherwise = literalOf(table[table.length - 1], returns);
  const arms = stretchesOf(signature, table)
    .filter(({ result }) => result !== table.at(-1))
    .map((each) => `    ${patternOf(signature, each)} => ${literalOf(each.result, returns)},\n`);
  if (arms.length === 0) return otherwise;
  if (arms.length > MOST_ARMS) return arrayLookup(signature, table);
  return `match ${tupleOf(params.map(({ name }) => name))} {\n${arms.join('')}    _ => ${otherwise},\n}`;
}

function stretchesOf(signature: Signature, table: Table): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [row, args] of argumentsOf(signature).entries()) {
    const last = args.at(-1) ?? 0;
    const open = stretches.at(-1);
    if (open && last > 0 && open.result === table[row]) open.last = last;
    else stretches.push({ first: args, last, result: table[row] });
  }
  return stretches;
}

function patternOf({ params }: Signature, { first, last }: Stretch): string {
  const parts = first.map((arg, index) => {
    const { type, count } = params[index];
    if (index < first.length - 1 || last === arg) return literalOf(arg, type);
    return last - arg === count - 1 ? '_' : `${arg}..=${last}`;
  });
  return tupleOf(parts);
}

function tupleOf(parts: string[]): string {
  return parts.length === 1 ? parts[0] : `(${parts.join(', ')})`;
}

function arrayLookup({ params, returns }: Signature, table: Table): string {
  // A minus sign on each of a thousand cells would be more than the judge will compile.
  const isSigned = table.some((cell) => cell < 0);
  const type = isSigned ? 'u32' : returns;
  const cells = table.map((cell) => literalOf(cell >>> 0, type)).join(', ');
  const row = params.reduce(
    (sum, { name, count }) => `${sum && `(${sum}) * ${count} + `}${name} as usize`,
    '',
  );
  return `const TABLE: [${type}; ${table.length}] = [${cells}];\nTABLE[${row}]${isSigned ? ' as i32' : ''}`;
}
