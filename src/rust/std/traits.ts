import { display } from '../run/format.ts';
import { halt } from '../run/halt.ts';
import { arithmetic, cast, compare, COMPARISONS, unary } from '../run/operators.ts';
import { utf8 } from '../run/utf8.ts';
import {
  dereferenced,
  FAILED,
  NONE,
  NOTHING,
  ok,
  option,
  ordering,
  type Place,
  type Value,
} from '../run/values.ts';
import { fits } from '../types/integers.ts';
import {
  argsOf,
  isFloat,
  isInteger,
  isScalar,
  nameOf,
  show,
  type Type,
  withoutReferences,
} from '../types/type.ts';
import { append } from './strings.ts';
import { type Call, family, type Group, same } from './table.ts';

export const OPERATOR_TRAITS: Record<string, string> = {
  '+': 'Add',
  '-': 'Sub',
  '*': 'Mul',
  '/': 'Div',
  '%': 'Rem',
  '&': 'BitAnd',
  '|': 'BitOr',
  '^': 'BitXor',
  '<<': 'Shl',
  '>>': 'Shr',
};

const EQUALITIES = { eq: '==', ne: '!=' };
const INEQUALITIES = { lt: '<', le: '<=', gt: '>', ge: '>=' };
export const COMPARISON_METHODS = { ...EQUALITIES, ...INEQUALITIES };

export function defaultOf(type: Type): Value {
  if (isInteger(type)) return 0n;
  if (isFloat(type)) return 0;
  const name = nameOf(withoutReferences(type));
  if (name === '()') return argsOf(type).map(defaultOf);
  return { bool: false, char: '\0', str: '', String: '', Option: NONE }[name] ?? [];
}

function converted(value: Value, from: Type, { result, meter }: Call): Value {
  if (isScalar(result)) return cast(value, from, result);
  if (show(from) === show(result)) return value;
  if (nameOf(result) === 'Option') return option(value);
  const isText = typeof value === 'string';
  if (/^(String|Vec)$/.test(nameOf(result)) && !isText) return dereferenced(value);
  return isText && /^Vec<u8>$|^&\[u8\]$/.test(show(result)) ? utf8(value, meter) : value;
}

const narrowed = (n: bigint, { result }: Call): Value =>
  fits(n, argsOf(result)[0]) ? ok(n) : FAILED;
export const larger = (a: Value, b: Value, { meter }: Call): Value =>
  compare(a, b, meter) > 0 ? a : b;
export const smaller = (a: Value, b: Value, { meter }: Call): Value =>
  compare(a, b, meter) > 0 ? b : a;
export const clamped = (value: Value, low: Value, high: Value, call: Call): Value =>
  compare(low, high, call.meter) > 0
    ? halt('panic', 'min > max')
    : smaller(larger(low, value, call), high, call);

const comparing = (methods: Record<string, string>): Group['entries'] =>
  family('@(&self, &R) -> bool', methods, (operator) => {
    return (a: Value, b: Value, { meter }: Call) => COMPARISONS[operator](compare(a, b, meter));
  });

export function store(place: Place, value: Value): Value {
  place.set(value);
  return NOTHING;
}

export function replace(place: Place, value: Value): Value {
  const old = place.get();
  place.set(value);
  return old;
}

const write = (...args: never): Value => ok(append(...args));

const operators = Object.entries(OPERATOR_TRAITS).map(([operator, trait]): Group => ({
  trait: `${trait}<R, Output = O>`,
  entries: {
    [`${trait.toLowerCase()}(self, R) -> O`]: (a: Value, b: Value, call: Call) =>
      arithmetic(operator, a, b, call.result),
  },
}));

export const TRAITS: Group[] = [
  ...operators,
  {
    trait: 'Not<Output = O>',
    entries: { 'not(self) -> O': (a: Value, call: Call) => unary('!', a, call.result) },
  },
  {
    trait: 'Clone',
    entries: { 'clone(&self) -> Self': same, 'clone_from(&mut self, &Self)': store },
  },
  {
    trait: 'ToOwned<Owned = O>',
    entries: {
      'to_owned(&self) -> O': same,
      'clone_into(&self, &mut O)': (value: Value, place: Place) => store(place, value),
    },
  },
  { trait: 'ToString', entries: { 'to_string(&self) -> String': display } },
  { trait: 'Default', entries: { 'default() -> Self': (call: Call) => defaultOf(call.result) } },
  {
    trait: 'From<T>',
    entries: {
      'from(T) -> Self': (value: Value, call: Call) => converted(value, call.type('T'), call),
    },
  },
  {
    trait: 'Into<U>',
    entries: {
      'into(self) -> U': (value: Value, call: Call) => converted(value, call.type('Self'), call),
    },
  },
  { trait: 'TryFrom<T, Error = E>', entries: { 'try_from(T) -> Result<Self, E>': narrowed } },
  { trait: 'TryInto<U, Error = E>', entries: { 'try_into(self) -> Result<U, E>': narrowed } },
  {
    trait: 'AsRef<U>',
    entries: {
      'as_ref(&self) -> &U': (value: Value, call: Call) =>
        converted(dereferenced(value), call.type('Self'), call),
    },
  },
  { trait: 'Borrow<U>', entries: { 'borrow(&self) -> &U': dereferenced } },
  { trait: 'Deref<Target = U>', entries: { 'deref(&self) -> &U': dereferenced } },
  {
    trait: 'Write',
    entries: {
      'write_fmt(&mut self, Arguments) -> Result<(), Error>': write,
      'write_str(&mut self, &str) -> Result<(), Error>': write,
      'write_char(&mut self, char) -> Result<(), Error>': write,
    },
  },
  { trait: 'PartialEq<R>', entries: comparing(EQUALITIES) },
  {
    trait: 'PartialOrd<R>',
    entries: {
      ...comparing(INEQUALITIES),
      'partial_cmp(&self, &R) -> Option<Ordering>': (a: Value, b: Value, { meter }: Call) =>
        option(ordering(compare(a, b, meter))),
    },
  },
  {
    trait: 'Ord',
    entries: {
      'cmp(&self, &Self) -> Ordering': (a: Value, b: Value, { meter }: Call) =>
        ordering(compare(a, b, meter)),
      'max(self, Self) -> Self': larger,
      'min(self, Self) -> Self': smaller,
      'clamp(self, Self, Self) -> Self': clamped,
    },
  },
];
