// A function terminal's signature as Rust, and the rows of its table.
import type { Signature } from '../game/signature.ts';
import type { Frame } from './puzzles.ts';

export function titleOf({ name, params, returns }: Signature): string {
  const list = params.map((param) => `${param.name}: ${param.type}`).join(', ');
  return `fn ${name}(${list}) -> ${returns}`;
}

export function frameOf(signature: Signature): Frame {
  return { head: `${titleOf(signature)} {\n`, tail: '\n}' };
}

/** The arguments of each row, with 0 and 1 for a `bool`. The last changes fastest. */
export function argumentsOf({ params }: Signature): number[][] {
  return params.reduce<number[][]>(
    (rows, { count }) =>
      rows.flatMap((row) => Array.from({ length: count }, (_, value) => [...row, value])),
    [[]],
  );
}

export function literalOf(value: number, type: string): string {
  return String(type === 'bool' ? value === 1 : value);
}

/** Such as `door(true, false)`. */
export function callOf({ name, params }: Signature, args: readonly number[]): string {
  return `${name}(${args.map((arg, index) => literalOf(arg, params[index].type)).join(', ')})`;
}
