import { halt } from '../run/halt.ts';
import { compare } from '../run/operators.ts';
import { EMPTY, listed, Range, sequenceOf, speculate } from '../run/sequences.ts';
import {
  NONE,
  NOTHING,
  option,
  type Place,
  type Routine,
  Sequence,
  type Value,
  type Variant,
} from '../run/values.ts';
import { get, joined } from './strings.ts';
import { type Behaviour, type Call, type Group, same } from './table.ts';

type List = readonly Value[];

/** A `&mut self` method, from a function that edits a copy of the list and gives the result. */
function editing<A extends Value[]>(
  edit: (list: Value[], ...args: [...A, Call]) => Value | void,
): Behaviour {
  return (place: Place<List>, ...args: [...A, Call]) => {
    const { meter } = args.at(-1) as Call;
    const list = meter.sized(place.get().slice());
    const result = edit(list, ...args);
    place.set(meter.sized(list));
    return result ?? NOTHING;
  };
}

const below = (index: bigint, length: number): number =>
  index < length ? Number(index) : halt('outOfBounds');

function chunked(list: List, size: bigint, stride: bigint, whole: boolean, { meter }: Call): Value {
  if (size === 0n) halt('panic', 'size must be non-zero');
  const found: List[] = [];
  for (let at = 0; at + (whole ? Number(size) : 1) <= list.length; at += Number(stride)) {
    meter.spend();
    found.push(meter.sized(list.slice(at, at + Number(size))));
  }
  return listed(found);
}

/** The runs of items between those for which `isSeparator` holds. */
function between(list: List, isSeparator: Routine): Sequence {
  return new Sequence(
    (meter) => {
      const at = list.findIndex((item) => isSeparator(item));
      if (at < 0) return [list, EMPTY];
      return [list.slice(0, at), between(meter.sized(list.slice(at + 1)), isSeparator)];
    },
    () => halt('unsupported'),
  );
}

function keep(list: Value[], test: (item: Value, index: number, all: List) => Value): void {
  const kept = list.filter(test);
  list.length = 0;
  for (const item of kept) list.push(item);
}

/** std picks its own pairs to compare, so every pair must agree with one order. */
const sortBy = (list: Value[], order: (a: Value, b: Value) => number, { meter }: Call): void =>
  speculate(meter, () => {
    let rank = 0;
    const ranks = list.sort(order).map((it, i) => (i && order(list[i - 1], it) ? ++rank : rank));
    const fits = (a: Value, i: number): boolean =>
      list.every((b, j) => order(a, b) === Math.sign(ranks[i] - ranks[j]));
    if (!list.every(fits)) halt('unsupported');
  });

const LENGTH_METHODS: Group['entries'] = {
  'len(&self) -> usize': (list: List) => BigInt(list.length),
  'is_empty(&self) -> bool': (list: List) => list.length === 0,
};

export const LISTS: Group[] = [
  {
    on: '[T]',
    entries: {
      ...LENGTH_METHODS,
      'iter(&self) -> Iter<T>': (list: List) => listed(list),
      'iter_mut(&mut self) -> IterMut<T>': (place: Place, { meter }: Call) =>
        sequenceOf(place, meter),
      'to_vec(&self) -> Vec<T> where T: Clone': same,
      'first(&self) -> Option<&T>': (list: List) => option(list.at(0)),
      'last(&self) -> Option<&T>': (list: List) => option(list.at(-1)),
      'get<I>(&self, I) -> Option<&O> where I: SliceIndex<[T], Output = O>': get,
      'split_first(&self) -> Option<(&T, &[T])>': (list: List) =>
        list.length > 0 ? option([list[0], list.slice(1)]) : NONE,
      'split_last(&self) -> Option<(&T, &[T])>': (list: List) =>
        list.length > 0 ? option([list[list.length - 1], list.slice(0, -1)]) : NONE,
      'split_at(&self, usize) -> (&[T], &[T])': (list: List, at: bigint) => [
        list.slice(0, below(at, list.length + 1)),
        list.slice(Number(at)),
      ],
      'chunks(&self, usize) -> Chunks<T>': (list: List, size: bigint, call: Call) =>
        chunked(list, size, size, false, call),
      'chunks_exact(&self, usize) -> ChunksExact<T>': (list: List, size: bigint, call: Call) =>
        chunked(list, size, size, true, call),
      'windows(&self, usize) -> Windows<T>': (list: List, size: bigint, call: Call) =>
        chunked(list, size, 1n, true, call),
      'split<F>(&self, F) -> SliceSplit<T, F> where F: FnMut(&T) -> bool': between,
      'contains(&self, &T) -> bool where T: PartialEq<T>': (
        list: List,
        sought: Value,
        call: Call,
      ) => list.some((item) => compare(item, sought, call.meter) === 0),
      'concat(&self) -> O where [T]: Concat<Output = O>': (parts: string[], call: Call) =>
        joined(parts, '', call),
      'join<S>(&self, S) -> O where [T]: Join<S, Output = O>': joined,
      'fill(&mut self, T) where T: Clone': editing<[Value]>((list, item) => void list.fill(item)),
      'reverse(&mut self)': editing<[]>((list) => void list.reverse()),
      'swap(&mut self, usize, usize)': editing<[bigint, bigint]>((list, a, b) => {
        const [i, j] = [below(a, list.length), below(b, list.length)];
        [list[i], list[j]] = [list[j], list[i]];
      }),
      'sort(&mut self) where T: Ord': editing<[]>(
        (list, { meter }) => void list.sort((a, b) => compare(a, b, meter)),
      ),
      'sort_by<F>(&mut self, F) where F: FnMut(&T, &T) -> Ordering': editing<[Routine]>(
        (list, order, call) => sortBy(list, (a, b) => (order(a, b) as Variant).index - 1, call),
      ),
      'sort_by_key<K, F>(&mut self, F) where F: FnMut(&T) -> K, K: Ord': editing<[Routine]>(
        (list, key, { meter }) =>
          speculate(meter, () => void list.sort((a, b) => compare(key(a), key(b), meter))),
      ),
    },
  },
  {
    on: '[T; N]',
    entries: {
      'as_slice(&self) -> &[T]': same,
      'map<F, U>(self, F) -> [U; N] where F: FnMut(T) -> U': (list: List, map: Routine) =>
        list.map((item) => map(item)),
    },
  },
  {
    on: 'Vec<T>',
    entries: {
      'new() -> Vec<T>': () => [],
      'with_capacity(usize) -> Vec<T>': (capacity: bigint, { meter }: Call) => {
        meter.allocate(capacity);
        return [];
      },
      ...LENGTH_METHODS,
      'as_slice(&self) -> &[T]': same,
      'push(&mut self, T)': editing<[Value]>((list, item) => void list.push(item)),
      'pop(&mut self) -> Option<T>': editing<[]>((list) => option(list.pop())),
      'clear(&mut self)': editing<[]>((list) => void list.splice(0)),
      'truncate(&mut self, usize)': editing<[bigint]>((list, n) => void list.splice(Number(n))),
      'insert(&mut self, usize, T)': editing<[bigint, Value]>(
        (list, at, item) => void list.splice(below(at, list.length + 1), 0, item),
      ),
      'swap_remove(&mut self, usize) -> T': editing<[bigint]>((list, at) => {
        const [removed] = list.splice(below(at, list.length), 1, list[list.length - 1]);
        list.pop();
        return removed;
      }),
      'remove(&mut self, usize) -> T': editing<[bigint]>(
        (list, at) => list.splice(below(at, list.length), 1)[0],
      ),
      'extend_from_slice(&mut self, &[T]) where T: Clone': editing<[List]>((list, more) => {
        for (const item of more) list.push(item);
      }),
      'retain<F>(&mut self, F) where F: FnMut(&T) -> bool': editing<[Routine]>((list, keeps) =>
        keep(list, (item) => keeps(item)),
      ),
      'dedup(&mut self) where T: PartialEq<T>': editing<[]>((list, { meter }) =>
        keep(list, (item, at, all) => at === 0 || compare(item, all[at - 1], meter) !== 0),
      ),
      'drain<R>(&mut self, R) -> Drain<T> where R: SliceIndex<[T], Output = [T]>': editing<[Range]>(
        (list, range) => {
          const [from, to] = range.offsets(list.length) ?? halt('outOfBounds');
          return listed(list.splice(from, to - from));
        },
      ),
    },
  },
];
