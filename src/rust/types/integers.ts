import { INTEGERS, nameOf, type Type, withoutReferences } from './type.ts';

interface IntegerKind {
  bits: number;
  min: bigint;
  max: bigint;
  wrap: (value: bigint) => bigint;
}

const KINDS = Object.fromEntries(
  INTEGERS.map((name): [string, IntegerKind] => {
    const bits = Number(name.slice(1)) || 64;
    const signed = name.startsWith('i');
    const min = signed ? -(1n << BigInt(bits - 1)) : 0n;
    const wrap = (n: bigint): bigint => (signed ? BigInt.asIntN(bits, n) : BigInt.asUintN(bits, n));
    return [name, { bits, min, max: min + (1n << BigInt(bits)) - 1n, wrap }];
  }),
);

/** The width and bounds of an integer type, or of the one behind a reference. */
export const integerKind = (type: Type): IntegerKind => KINDS[nameOf(withoutReferences(type))];

export function fits(value: bigint, type: Type): boolean {
  const { min, max } = integerKind(type);
  return value >= min && value <= max;
}
