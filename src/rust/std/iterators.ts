import { halt } from '../run/halt.ts';
import type { Meter } from '../run/meter.ts';
import { arithmetic, checked, compare, inRange } from '../run/operators.ts';
import {
  advance,
  collected,
  EMPTY,
  itemsOf,
  mapItems,
  prepended,
  Range,
  reversed,
  sequenceOf,
  speculate,
} from '../run/sequences.ts';
import {
  dereferenced,
  NONE,
  NOTHING,
  option,
  type Place,
  type Routine,
  Sequence,
  type Value,
  type Variant,
} from '../run/values.ts';
import { isFloat, nameOf, RANGE_TYPES, type Type } from '../types/type.ts';
import { ADAPTERS, contents, filtered, filterMapped, on } from './adapters.ts';
import { joined } from './strings.ts';
import { type Behaviour, type Call, family, type Group, same } from './table.ts';

const first = (source: Sequence, meter: Meter): Variant => option(source.next(meter)?.[0]);
function folded(source: Sequence, start: Value, step: Routine, { meter }: Call): Value {
  let total = start;
  for (const item of itemsOf(source, meter)) total = step(total, item);
  return total;
}

function reduced(source: Sequence, step: Routine, call: Call): Value {
  const head = source.next(call.meter);
  return head ? option(folded(head[1], head[0], step, call)) : NONE;
}

function counted(source: Sequence, call: Call): Value {
  if (!(source instanceof Range) || source.high === undefined) {
    return folded(source, 0n, (count) => (count as bigint) + 1n, call);
  }
  const length = (source.high as bigint) - (source.low as bigint) + BigInt(source.inclusive);
  return length > 0n ? checked(length, call.result) : 0n;
}

const gathered = (items: Value[], type: Type, call: Call): Value =>
  nameOf(type) === 'String' ? joined(items as string[], '', call) : items;

const collect = on<[]>((source, call) =>
  gathered(collected(source, call.meter), call.result, call),
);

const accumulating = (operator: string, unit: number): Behaviour =>
  on<[]>((source, call) => {
    const start = isFloat(call.result) ? unit : BigInt(unit);
    return folded(source, start, (a, b) => arithmetic(operator, a, b, call.result), call);
  });

// std starts a sum of floats from negative zero.
const [sum, product] = [accumulating('+', -0), accumulating('*', 1)];

/** The last of the greatest items, or the first of the least. */
const EXTREMES = { max: (sign: number) => sign <= 0, min: (sign: number) => sign > 0 };

const CONSUMERS: Group['entries'] = {
  'next(&mut self) -> Option<T>': (place: Place, { meter }: Call) => option(advance(place, meter)),
  'nth(&mut self, usize) -> Option<T>': (place: Place, n: bigint, { meter }: Call) =>
    option(advance(place, meter, n)),
  'last(self) -> Option<T>': on<[]>((source, call) => reduced(source, (_, item) => item, call)),
  'count(self) -> usize': on<[]>(counted),
  'collect<B>(self) -> B where B: FromIterator<T>': collect,
  'fold<B, F>(self, B, F) -> B where F: FnMut(B, T) -> B': on<[Value, Routine]>(folded),
  'reduce<F>(self, F) -> Option<T> where F: FnMut(T, T) -> T': on<[Routine]>(reduced),
  'for_each<F>(self, F) where F: FnMut(T)': on<[Routine]>((source, act, call) =>
    folded(source, NOTHING, (_, item) => act(item), call),
  ),
  'try_fold<B, F, R>(&mut self, B, F) -> R where F: FnMut(B, T) -> R, R: Try<Output = B>': on<
    [Value, Routine]
  >((source, start, step, { meter }) => {
    let total: Value | undefined = start;
    for (const item of itemsOf(source, meter)) {
      total = contents(step(total, item));
      if (total === undefined) break;
    }
    return option(total);
  }),
  'sum<S>(self) -> S where S: Sum<T>': sum,
  'product<S>(self) -> S where S: Product<T>': product,
  ...family(
    '@<F>(&mut self, F) -> bool where F: FnMut(T) -> bool',
    { any: true, all: false },
    (sought) =>
      on<[Routine]>((source, test, { meter }) => {
        const found = filtered(source, (item) => test(item) === sought).next(meter);
        return found ? sought : !sought;
      }),
  ),
  'find<F>(&mut self, F) -> Option<T> where F: FnMut(&T) -> bool': on<[Routine]>(
    (source, test, { meter }) => first(filtered(source, test), meter),
  ),
  'find_map<B, F>(&mut self, F) -> Option<B> where F: FnMut(T) -> Option<B>': on<[Routine]>(
    (source, map, { meter }) => first(filterMapped(source, map), meter),
  ),
  'position<F>(&mut self, F) -> Option<usize> where F: FnMut(T) -> bool': on<[Routine]>(
    (source, test, { meter }) => {
      let index = -1n;
      return first(
        mapItems(source, (item) => (++index >= 0n && test(item) ? index : undefined)),
        meter,
      );
    },
  ),
  ...family('@(self) -> Option<T> where T: Ord', EXTREMES, (replaces) =>
    on<[]>((source, call) =>
      reduced(source, (a, b) => (replaces(compare(a, b, call.meter)) ? b : a), call),
    ),
  ),
  ...family(
    '@_by_key<K, F>(self, F) -> Option<T> where F: FnMut(&T) -> K, K: Ord',
    EXTREMES,
    (replaces) =>
      on<[Routine]>((source, key, { meter }) => {
        let best: Value[] | undefined;
        for (const item of itemsOf(source, meter)) {
          const rank = key(item);
          if (!best || replaces(compare(best[0], rank, meter))) best = [rank, item];
        }
        return option(best?.[1]);
      }),
  ),
  'partition<B, F>(self, F) -> (B, B) where B: Default, B: Extend<T>, F: FnMut(&T) -> bool': on<
    [Routine]
  >((source, test, call) => {
    const sides: Value[][] = [[], []];
    for (const item of itemsOf(source, call.meter)) sides[test(item) ? 0 : 1].push(item);
    return sides.map((side) => gathered(side, call.type('B'), call));
  }),
};

const ranges = RANGE_TYPES.map((name): Group => ({
  on: `${name}<T>`,
  entries: {
    'contains<U>(&self, &U) -> bool where T: PartialOrd<U>, U: PartialOrd<T>': (
      range: Sequence,
      value: Value,
      { meter }: Call,
    ) => (range instanceof Range ? inRange(value, range, meter) : halt('unsupported')),
  },
}));

export const ITERATORS: Group[] = [
  ...ranges,
  { trait: 'Iterator<Item = T>', entries: { ...ADAPTERS, ...CONSUMERS } },
  {
    trait: 'DoubleEndedIterator where Self: Iterator<Item = T>',
    entries: {
      'rfold<B, F>(self, B, F) -> B where F: FnMut(B, T) -> B': on<[Value, Routine]>(
        (source, start, step, call) => folded(reversed(source, call.meter), start, step, call),
      ),
      'next_back(&mut self) -> Option<T>': (place: Place, { meter }: Call) => {
        const step = reversed(sequenceOf(place.get(), meter), meter).next(meter);
        place.set(step ? reversed(step[1], meter) : EMPTY);
        return option(step?.[0]);
      },
    },
  },
  {
    trait: 'ExactSizeIterator',
    entries: {
      'len(&self) -> usize': (source: Value, call: Call) =>
        speculate(call.meter, () => counted(dereferenced(source) as Sequence, call)),
    },
  },
  {
    on: 'Peekable<I, T>',
    entries: {
      'peek(&mut self) -> Option<&T>': (place: Place<Sequence>, { meter }: Call) => {
        const item = advance(place, meter);
        if (item !== undefined) place.set(prepended(item, place.get()));
        return option(item);
      },
    },
  },
  {
    trait: 'IntoIterator',
    entries: { 'into_iter(self) -> J where Self: IntoIter<Is = J>': on<[]>(same) },
  },
  {
    trait: 'FromIterator<T>',
    entries: { 'from_iter<I>(I) -> Self where I: IntoIterator<Item = T>': collect },
  },
  { trait: 'Sum<T>', entries: { 'sum<I>(I) -> Self where I: Iterator<Item = T>': sum } },
  {
    trait: 'Extend<T>',
    entries: {
      'extend<I>(&mut self, I) where I: IntoIterator<Item = T>': (
        place: Place,
        more: Value,
        call: Call,
      ) => {
        const [old, added] = [place.get(), collected(sequenceOf(more, call.meter), call.meter)];
        const items = typeof old === 'string' ? [old, ...added] : [...(old as Value[]), ...added];
        place.set(call.meter.sized(gathered(items, call.type('Self'), call)));
        return NOTHING;
      },
    },
  },
];
