// The methods of `Iterator` that make another iterator.
import { halt } from '../run/halt.ts';
import {
  adapted,
  chained,
  deferred,
  EMPTY,
  flattened,
  isPlain,
  mapItems,
  OPEN_END,
  prepended,
  reversed,
  sequenceOf,
  skipped,
  speculate,
  withoutOpenEnds,
  yielded,
} from '../run/sequences.ts';
import { cellOf, type Routine, Sequence, type Value, type Variant } from '../run/values.ts';
import { type Behaviour, type Call, type Group, same } from './table.ts';

/** A method of `Iterator`. Its receiver may be a `&mut` to one, which then advances in place. */
export function on<A extends Value[]>(
  run: (source: Sequence, ...args: [...A, Call]) => Value,
): Behaviour {
  return (source: Value, ...args: [...A, Call]) =>
    run(sequenceOf(source, (args.at(-1) as Call).meter), ...args);
}

export const contents = (it: Value): Value | undefined => (it as Variant).fields[0];

export const filtered = (source: Sequence, test: Routine): Sequence =>
  mapItems(source, (item) => (test(item) ? item : undefined));
export const filterMapped = (source: Sequence, map: Routine): Sequence =>
  mapItems(source, (item) => contents(map(item)));

const numbered = (source: Sequence, index = 0n): Sequence =>
  adapted(source, (item, rest) => [[index, item], numbered(rest, index + 1n)]);

const taken = (source: Sequence, count: bigint): Sequence => {
  if (count === 0n) return isPlain(source) ? EMPTY : OPEN_END;
  return adapted(source, (item, rest) => [item, taken(rest, count - 1n)]);
};

/** std may go on asking the source of a `step_by` after its first `None`. */
const stepped = (source: Sequence, step: bigint, skip = 0n): Sequence =>
  new Sequence((meter) => {
    const next = withoutOpenEnds(meter, () => skipped(source, skip, meter).next(meter));
    return next && [next[0], stepped(next[1], step, step - 1n)];
  });

const until = (source: Sequence, map: (item: Value) => Value | undefined): Sequence =>
  adapted(source, (item, rest) => {
    const mapped = map(item);
    return mapped === undefined ? undefined : [mapped, until(rest, map)];
  });

const scanned = (source: Sequence, state: Value, step: Routine, call: Call): Sequence =>
  adapted(source, (item, rest) => {
    const cell = cellOf(state, call.meter);
    const mapped = yielded(step(cell, item), call.meter);
    return mapped === undefined ? undefined : [mapped, scanned(rest, cell.get(), step, call)];
  });

/** std does not say which items `zip` asks for, on either side. */
const zipped = (left: Sequence, right: Sequence): Sequence =>
  new Sequence((meter) =>
    speculate(meter, () => {
      const step = left.next(meter);
      const other = step && right.next(meter);
      return step && other && [[step[0], other[0]], zipped(step[1], other[1])];
    }),
  );

export const cycled = (source: Sequence): Sequence =>
  adapted(source, (item, rest) => [item, chained(rest, cycled(source))]);

export const ADAPTERS: Group['entries'] = {
  'filter<F>(self, F) -> Filter<Self, F> where F: FnMut(&T) -> bool': on<[Routine]>(filtered),
  'map<B, F>(self, F) -> Map<Self, F> where F: FnMut(T) -> B': on<[Routine]>(mapItems),
  'filter_map<B, F>(self, F) -> FilterMap<Self, F> where F: FnMut(T) -> Option<B>':
    on<[Routine]>(filterMapped),
  'flat_map<U, F>(self, F) -> FlatMap<Self, U, F> where F: FnMut(T) -> U, U: IntoIterator': on<
    [Routine]
  >((source, map) => flattened(mapItems(source, map))),
  'flatten(self) -> Flatten<Self, T> where T: IntoIterator': on<[]>(flattened),
  'copied<B>(self) -> Copied<Self> where T: Same<Is = &B>, B: Copy': on<[]>(same),
  'cloned<B>(self) -> Cloned<Self> where T: Same<Is = &B>, B: Clone': on<[]>(same),
  'peekable(self) -> Peekable<Self, T>': on<[]>(same),
  'fuse(self) -> Fuse<Self>': on<[]>(same),
  'by_ref(&mut self) -> &mut Self': same,
  'enumerate(self) -> Enumerate<Self>': on<[]>((source) => numbered(source)),
  'rev(self) -> Rev<Self> where Self: DoubleEndedIterator': on<[]>((source, { meter }) =>
    reversed(source, meter),
  ),
  'cycle(self) -> Cycle<Self> where Self: Clone': on<[]>(cycled),
  // Where no item is left, std may or may not work out the ones that it skips.
  'skip(self, usize) -> Skip<Self>': on<[bigint]>(
    (source, count) =>
      new Sequence((meter) =>
        speculate(meter, () => skipped(source, count, meter).next(meter), Boolean),
      ),
  ),
  'take(self, usize) -> Take<Self>': on<[bigint]>(taken),
  'step_by(self, usize) -> StepBy<Self>': on<[bigint]>((source, step) =>
    step === 0n ? halt('panic', 'step != 0') : stepped(source, step),
  ),
  'inspect<F>(self, F) -> Inspect<Self, F> where F: FnMut(&T)': on<[Routine]>((source, look) =>
    mapItems(source, (item) => look(item) && item),
  ),
  'take_while<F>(self, F) -> TakeWhile<Self, F> where F: FnMut(&T) -> bool': on<[Routine]>(
    (source, test) => until(source, (item) => (test(item) ? item : undefined)),
  ),
  'map_while<B, F>(self, F) -> MapWhile<Self, F> where F: FnMut(T) -> Option<B>': on<[Routine]>(
    (source, map, { meter }) => until(source, (item) => yielded(map(item), meter)),
  ),
  'skip_while<F>(self, F) -> SkipWhile<Self, F> where F: FnMut(&T) -> bool': on<[Routine]>(
    (source, test) =>
      deferred((meter) => {
        let step = source.next(meter);
        while (step && test(step[0])) step = step[1].next(meter);
        return step ? prepended(...step) : EMPTY;
      }),
  ),
  'scan<S, B, F>(self, S, F) -> Scan<Self, S, F> where F: FnMut(&mut S, T) -> Option<B>':
    on<[Value, Routine]>(scanned),
  'chain<U>(self, U) -> Chain<Self, J> where U: IntoIterator<Item = T>, U: IntoIter<Is = J>': on<
    [Value]
  >((source, other, { meter }) => chained(source, sequenceOf(other, meter))),
  'zip<U>(self, U) -> Zip<Self, J> where U: IntoIter<Is = J>': on<[Value]>(
    (source, other, { meter }) => zipped(source, sequenceOf(other, meter)),
  ),
};
