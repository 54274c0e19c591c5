// The functions of std that belong to no type or trait.
import { EMPTY, listed, yielded } from '../run/sequences.ts';
import { NOTHING, type Place, type Routine, Sequence, type Value } from '../run/values.ts';
import { contents, cycled } from './adapters.ts';
import { DECODE } from './strings.ts';
import { type Call, type Group, same } from './table.ts';
import { defaultOf, larger, replace, smaller, store } from './traits.ts';

/** Calls `make` for each item, until it gives `None`. */
function generated(make: Routine): Sequence {
  return new Sequence((meter) => {
    const item = yielded(make(), meter);
    return item === undefined ? undefined : [item, generated(make)];
  });
}

function successors(current: Value, next: Routine): Sequence {
  return new Sequence(() => {
    const item = contents(current);
    return item === undefined ? undefined : [item, successors(next(item), next)];
  });
}

export const FUNCTIONS: Group[] = [
  {
    module: 'iter',
    entries: {
      'empty<T>() -> Empty<T>': () => EMPTY,
      'from_fn<T, F>(F) -> FromFn<F> where F: FnMut() -> Option<T>': generated,
      'successors<T, F>(Option<T>, F) -> Successors<T, F> where F: FnMut(&T) -> Option<T>':
        successors,
      'once<T>(T) -> Once<T>': (item: Value) => listed([item]),
      'repeat<T>(T) -> Repeat<T> where T: Clone': (item: Value) => cycled(listed([item])),
    },
  },
  {
    module: 'mem',
    entries: {
      'drop<T>(T)': () => NOTHING,
      'replace<T>(&mut T, T) -> T': replace,
      'take<T>(&mut T) -> T where T: Default': (place: Place, call: Call) =>
        replace(place, defaultOf(call.result)),
      'swap<T>(&mut T, &mut T)': (a: Place, b: Place) => store(a, replace(b, a.get())),
    },
  },
  {
    module: 'cmp',
    entries: {
      'max<T>(T, T) -> T where T: Ord': larger,
      'min<T>(T, T) -> T where T: Ord': smaller,
    },
  },
  { module: 'convert', entries: { 'identity<T>(T) -> T': same } },
  { module: 'str', entries: DECODE },
  { module: 'macros', entries: { 'debug(T) -> T where T: Debug': same } },
];
