import { halt } from '../run/halt.ts';
import { checked, EXACT, rounded } from '../run/operators.ts';
import { NONE, option, type Routine, type Value } from '../run/values.ts';
import { fits, integerKind } from '../types/integers.ts';
import { type Call, family, type Group } from './table.ts';
import { clamped, larger, smaller } from './traits.ts';

type Arithmetic = (a: bigint, b: bigint) => bigint;

const abs = (n: bigint): bigint => (n < 0n ? -n : n);
const remEuclid: Arithmetic = (a, b) => (EXACT['%'](a, b) + abs(b)) % b;
const divEuclid: Arithmetic = (a, b) => (a - remEuclid(a, b)) / b;
const power: Arithmetic = (a, b) => (abs(a) > 1n && b > 128n ? halt('overflow') : a ** b);

const GROWING = { add: EXACT['+'], sub: EXACT['-'], mul: EXACT['*'] };
const DIVIDING = { div: EXACT['/'], rem: EXACT['%'], div_euclid: divEuclid, rem_euclid: remEuclid };

const kindOf = (call: Call): ReturnType<typeof integerKind> => integerKind(call.type('Int'));
const exactly = (n: bigint, call: Call): bigint => checked(n, call.type('Int'));
const ifItFits = (n: bigint, call: Call): Value =>
  option(fits(n, call.type('Int')) ? n : undefined);

function binaryDigits(n: bigint, call: Call): string {
  const { bits } = kindOf(call);
  call.meter.spend(bits >> 2);
  return BigInt.asUintN(bits, n).toString(2).padStart(bits, '0');
}

const BIT_COUNTS = {
  count_ones: /0/g,
  count_zeros: /1/g,
  leading_zeros: /1.*/,
  leading_ones: /0.*/,
  trailing_zeros: /.*1/,
  trailing_ones: /.*0/,
};

const ROUNDINGS = {
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  sqrt: Math.sqrt,
  round: (x: number) => Math.sign(x) * Math.round(Math.abs(x)),
  fract: (x: number) => x - Math.trunc(x),
};

export const NUMBERS: Group[] = [
  {
    on: 'Int',
    entries: {
      'MIN() -> Int': (call: Call) => kindOf(call).min,
      'MAX() -> Int': (call: Call) => kindOf(call).max,
      'BITS() -> u32': (call: Call) => BigInt(kindOf(call).bits),
      'min_value() -> Int': (call: Call) => kindOf(call).min,
      'max_value() -> Int': (call: Call) => kindOf(call).max,
      'pow(self, u32) -> Int': (a: bigint, b: bigint, call: Call) => exactly(power(a, b), call),
      'rem_euclid(self, Int) -> Int': (a: bigint, b: bigint, call: Call) => {
        // It overflows where the division would.
        exactly(divEuclid(a, b), call);
        return remEuclid(a, b);
      },
      'div_euclid(self, Int) -> Int': (a: bigint, b: bigint, call: Call) =>
        exactly(divEuclid(a, b), call),
      'isqrt(self) -> Int': (n: bigint) =>
        n >= 0n && n < 2 ** 52 ? BigInt(Math.floor(Math.sqrt(Number(n)))) : halt('unsupported'),
      'ilog2(self) -> u32': (n: bigint) =>
        n > 0n ? BigInt(n.toString(2).length - 1) : halt('panic', 'argument must be positive'),
      'abs_diff(self, Int) -> U where Int: Magnitude<Is = U>': (a: bigint, b: bigint) => abs(a - b),
      ...family('checked_@(self, Int) -> Option<Int>', { ...GROWING, ...DIVIDING }, (operate) => {
        const divides = Object.values(DIVIDING).includes(operate);
        return (a: bigint, b: bigint, call: Call) =>
          divides && (b === 0n || !fits(a / b, call.type('Int')))
            ? NONE
            : ifItFits(operate(a, b), call);
      }),
      ...family('wrapping_@(self, Int) -> Int', { ...GROWING, ...DIVIDING }, (operate) => {
        return (a: bigint, b: bigint, call: Call) => kindOf(call).wrap(operate(a, b));
      }),
      ...family('overflowing_@(self, Int) -> (Int, bool)', GROWING, (operate) => {
        return (a: bigint, b: bigint, call: Call) => {
          const wrapped = kindOf(call).wrap(operate(a, b));
          return [wrapped, wrapped !== operate(a, b)];
        };
      }),
      ...family('saturating_@(self, Int) -> Int', GROWING, (operate) => {
        return (a: bigint, b: bigint, call: Call) =>
          clamped(operate(a, b), kindOf(call).min, kindOf(call).max, call);
      }),
      ...family('@(self) -> u32', BIT_COUNTS, (uncounted) => {
        return (n: bigint, call: Call) =>
          BigInt(binaryDigits(n, call).replace(uncounted, '').length);
      }),
    },
  },
  {
    on: 'Int where Int: Signed',
    entries: {
      'abs(self) -> Int': (n: bigint, call: Call) => exactly(abs(n), call),
      'wrapping_abs(self) -> Int': (n: bigint, call: Call) => kindOf(call).wrap(abs(n)),
      'unsigned_abs(self) -> U where Int: Magnitude<Is = U>': abs,
      'signum(self) -> Int': (n: bigint) => BigInt(Math.sign(Number(n))),
      'is_positive(self) -> bool': (n: bigint) => n > 0n,
      'is_negative(self) -> bool': (n: bigint) => n < 0n,
    },
  },
  {
    on: 'Int where Int: Unsigned',
    entries: {
      'is_multiple_of(self, Int) -> bool': (a: bigint, b: bigint) => (b === 0n ? a : a % b) === 0n,
      'is_power_of_two(self) -> bool': (n: bigint) => n > 0n && (n & (n - 1n)) === 0n,
      'div_ceil(self, Int) -> Int': (a: bigint, b: bigint) => EXACT['/'](a + b - 1n, b),
    },
  },
  {
    on: 'Float',
    entries: {
      ...family('@(self) -> Float', ROUNDINGS, (round) => {
        return (x: number, call: Call) => rounded(round(x), call.result);
      }),
      'min(self, Float) -> Float': smaller,
      'max(self, Float) -> Float': larger,
      'clamp(self, Float, Float) -> Float': clamped,
      'powi(self, i32) -> Float': (x: number, n: bigint, call: Call) =>
        n === 2n ? rounded(x * x, call.result) : halt('unsupported'),
    },
  },
  {
    on: 'bool',
    entries: {
      'then_some<T>(self, T) -> Option<T>': (is: boolean, value: Value) =>
        is ? option(value) : NONE,
      'then<T, F>(self, F) -> Option<T> where F: FnOnce() -> T': (is: boolean, make: Routine) =>
        is ? option(make()) : NONE,
    },
  },
];
