import { fits, integerKind } from '../types/integers.ts';
import { isFloat, isInteger, nameOf, type Type, withoutReferences } from '../types/type.ts';
import { halt } from './halt.ts';
import type { Meter } from './meter.ts';
import { Range } from './sequences.ts';
import { fromUtf8, utf8 } from './utf8.ts';
import { dereferenced, partsOf, type Value, Variant } from './values.ts';

/** Negative, zero or positive. Strings go by their bytes. */
export function compare(left: Value, right: Value, meter: Meter): number {
  meter.spend();
  const [a, b] = [dereferenced(left), dereferenced(right)];
  if (typeof a === 'string' && a !== b)
    return compare(utf8(a, meter), utf8(b as string, meter), meter);
  if (typeof a !== 'object') return a < b ? -1 : Number(a > b);
  if (a instanceof Variant && a.index !== (b as Variant).index)
    return a.index - (b as Variant).index;
  if (!(a instanceof Variant) && !Array.isArray(a)) halt('unsupported');
  const [xs, ys] = [partsOf(a), partsOf(b)];
  for (let i = 0; i < xs.length && i < ys.length; i++) {
    const sign = compare(xs[i], ys[i], meter);
    if (sign !== 0) return sign;
  }
  return xs.length - ys.length;
}

export const COMPARISONS: Record<string, (sign: number) => boolean> = {
  '==': (sign) => sign === 0,
  '!=': (sign) => sign !== 0,
  '<': (sign) => sign < 0,
  '<=': (sign) => sign <= 0,
  '>': (sign) => sign > 0,
  '>=': (sign) => sign >= 0,
};

export function inRange(value: Value, { low, high, inclusive }: Range, meter: Meter): boolean {
  if (low !== undefined && compare(value, low, meter) < 0) return false;
  return high === undefined || COMPARISONS[inclusive ? '<=' : '<'](compare(value, high, meter));
}

/** An element, or a part picked by a range. Undefined if it is out of bounds or splits a `char`. */
export function elementOf(whole: Value, index: Value, meter: Meter): Value | undefined {
  if (typeof index === 'bigint') return partsOf(whole)[Number(index)];
  if (!(index instanceof Range)) halt('unsupported');
  const parts = typeof whole === 'string' ? utf8(whole, meter) : partsOf(whole);
  const offsets = index.offsets(parts.length);
  if (!offsets) return undefined;
  const picked = meter.sized(parts.slice(...offsets));
  if (typeof whole !== 'string') return picked;
  const splitsChar = offsets.some((at) => (Number(parts[at]) & 0xc0) === 0x80);
  return splitsChar ? undefined : fromUtf8(picked);
}

/** Integer arithmetic with no upper limit, from which the checked and wrapping kinds are made. */
export const EXACT: Record<string, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? halt('divisionByZero') : a / b),
  '%': (a, b) => (b === 0n ? halt('divisionByZero') : a % b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

const FLOATING: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

export const checked = (value: bigint, type: Type): bigint =>
  fits(value, type) ? value : halt('overflow');

/** A float as its type holds it. NaN, which has no order, lies outside the subset. */
export function rounded(value: number, type: Type): number {
  if (Number.isNaN(value)) halt('unsupported');
  return nameOf(withoutReferences(type)) === 'f32' ? Math.fround(value) : value;
}

/** Likewise for a number that was rounded once already, which may have made a false tie. */
export function roundedAgain(value: number, type: Type): number {
  const near = rounded(value, type);
  const far = 2 * value - near;
  return near !== value && Math.fround(far) === far ? halt('unsupported') : near;
}

/** `a operator b` as a debug build does it, where `type` is the type of `a`. */
export function arithmetic(operator: string, a: Value, b: Value, type: Type): Value {
  if (typeof a === 'string') return a + (b as string);
  if (typeof a === 'number') return rounded(FLOATING[operator](a, b as number), type);
  if (typeof a === 'boolean') return EXACT[operator](BigInt(a), BigInt(b as boolean)) === 1n;
  const [x, y] = [a as bigint, b as bigint];
  if (operator === '<<' || operator === '>>') {
    const { bits, wrap } = integerKind(type);
    return y < 0n || y >= bits ? halt('overflow') : wrap(EXACT[operator](x, y));
  }
  if (operator === '%' && y === -1n) checked(-x, type);
  return checked(EXACT[operator](x, y), type);
}

export function unary(operator: string, value: Value, type: Type): Value {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return -value;
  const n = value as bigint;
  return operator === '-' ? checked(-n, type) : integerKind(type).wrap(~n);
}

function numberOf(value: Value, from: Type): bigint | number {
  if (value instanceof Variant) return BigInt(value.index - (nameOf(from) === 'Ordering' ? 1 : 0));
  if (typeof value === 'string') return BigInt(value.codePointAt(0) ?? 0);
  return typeof value === 'boolean' ? BigInt(value) : (value as bigint | number);
}

/** What `as` does. */
export function cast(value: Value, from: Type, to: Type): Value {
  if (isFloat(to)) {
    const number = Number(numberOf(value, from));
    return (Math.abs(number) < 2 ** 53 ? rounded : roundedAgain)(number, to);
  }
  if (nameOf(to) === 'char' && typeof value === 'bigint') return String.fromCharCode(Number(value));
  if (!isInteger(to)) return value;
  const number = numberOf(value, from);
  const { min, max, wrap } = integerKind(to);
  if (typeof number === 'bigint') return wrap(number);
  return number <= min ? min : number >= max ? max : BigInt(Math.trunc(number));
}
