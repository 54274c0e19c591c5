import { halt } from '../run/halt.ts';
import { listed } from '../run/sequences.ts';
import {
  NONE,
  ok,
  option,
  ordering,
  type Place,
  type Routine,
  type Value,
  Variant,
} from '../run/values.ts';
import { COMPARISONS } from '../run/operators.ts';
import { COMPARISON_METHODS, defaultOf, replace } from './traits.ts';
import { type Call, family, type Group, same } from './table.ts';

/** The methods that `Option` and `Result` share. `okIndex` is the index of `Some` or `Ok`. */
function shared(okIndex: number, wrap: (inner: string) => string, debug = ''): Group['entries'] {
  const inner = (it: Variant): Value | undefined =>
    it.index === okIndex ? it.fields[0] : undefined;
  const unwrap = (it: Variant): Value => inner(it) ?? halt('unwrapFailed');
  const mapInner = (it: Variant, map: Routine): Value | undefined =>
    it.index === okIndex ? map(it.fields[0]) : undefined;
  const mapOr = (it: Variant, fallback: Value, map: Routine): Value =>
    mapInner(it, map) ?? fallback;
  const andThen = (it: Variant, next: Routine): Value => mapOr(it, it, next);
  const [name, other, errType] = debug ? ['ok', 'err', 'E'] : ['some', 'none', ''];
  return {
    [`is_${name}(&self) -> bool`]: (it: Variant) => it.index === okIndex,
    [`is_${other}(&self) -> bool`]: (it: Variant) => it.index !== okIndex,
    [`is_${name}_and(self, F) -> bool where F: FnOnce(T) -> bool`]: (it: Variant, test: Routine) =>
      mapOr(it, false, test),
    [`unwrap(self) -> T ${debug}`]: unwrap,
    [`expect(self, &str) -> T ${debug}`]: unwrap,
    'unwrap_or(self, T) -> T': (it: Variant, fallback: Value) => inner(it) ?? fallback,
    'unwrap_or_default(self) -> T where T: Default': (it: Variant, call: Call) =>
      inner(it) ?? defaultOf(call.result),
    [`unwrap_or_else<F>(self, F) -> T where F: FnOnce(${errType}) -> T`]: (
      it: Variant,
      make: Routine,
    ) => inner(it) ?? make(...it.fields),
    [`map<U, F>(self, F) -> ${wrap('U')} where F: FnOnce(T) -> U`]: (it: Variant, map: Routine) =>
      it.index === okIndex ? new Variant(okIndex, map(it.fields[0])) : it,
    'map_or<U, F>(self, U, F) -> U where F: FnOnce(T) -> U': mapOr,
    [`map_or_else<U, D, F>(self, D, F) -> U where D: FnOnce(${errType}) -> U, F: FnOnce(T) -> U`]: (
      it: Variant,
      fallback: Routine,
      map: Routine,
    ) => mapInner(it, map) ?? fallback(...it.fields),
    [`and_then<U, F>(self, F) -> ${wrap('U')} where F: FnOnce(T) -> ${wrap('U')}`]: andThen,
  };
}

const isSome = (it: Variant): boolean => it.fields.length > 0;

export const OPTIONS: Group[] = [
  {
    on: 'Option<T>',
    entries: {
      ...shared(1, (inner) => `Option<${inner}>`),
      'is_none_or(self, F) -> bool where F: FnOnce(T) -> bool': (it: Variant, test: Routine) =>
        !isSome(it) || test(...it.fields),
      'filter<F>(self, F) -> Option<T> where F: FnOnce(&T) -> bool': (
        it: Variant,
        test: Routine,
      ) => (isSome(it) && test(...it.fields) ? it : NONE),
      'or(self, Option<T>) -> Option<T>': (it: Variant, other: Value) => (isSome(it) ? it : other),
      'zip<U>(self, Option<U>) -> Option<(T, U)>': (a: Variant, b: Variant) =>
        isSome(a) && isSome(b) ? option([...a.fields, ...b.fields]) : NONE,
      'ok_or<E>(self, E) -> Result<T, E>': (it: Variant, failure: Value) =>
        isSome(it) ? ok(it.fields[0]) : new Variant(1, failure),
      'as_ref(&self) -> Option<&T>': same,
      'iter(&self) -> OptionIter<T>': (it: Variant) => listed(it.fields),
      'take(&mut self) -> Option<T>': (place: Place) => replace(place, NONE),
    },
  },
  {
    on: 'Option<&T>',
    entries: {
      'copied(self) -> Option<T> where T: Copy': same,
      'cloned(self) -> Option<T> where T: Clone': same,
    },
  },
  {
    on: 'Option<Option<T>>',
    entries: { 'flatten(self) -> Option<T>': (it: Variant) => it.fields[0] ?? NONE },
  },
  {
    on: 'Result<T, E>',
    entries: {
      ...shared(0, (inner) => `Result<${inner}, E>`, 'where E: Debug'),
      'ok(self) -> Option<T>': (it: Variant) => (it.index === 0 ? option(it.fields[0]) : NONE),
    },
  },
  {
    on: 'Ordering',
    entries: {
      'reverse(self) -> Ordering': (it: Variant) => ordering(1 - it.index),
      ...family('is_@(self) -> bool', COMPARISON_METHODS, (operator) => {
        return (it: Variant) => COMPARISONS[operator](it.index - 1);
      }),
    },
  },
];
