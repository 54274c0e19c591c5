import { halt, Halt } from './halt.ts';
import type { Meter } from './meter.ts';
import { partPlace, partsOf, Place, Sequence, type Step, type Value, Variant } from './values.ts';

export const EMPTY = new Sequence(() => undefined);
/** The end of an iterator that might yield more if it is asked again. */
export const OPEN_END = new Sequence((meter): undefined => {
  meter.openEnds++;
});
const UNKNOWN = new Sequence(() => halt('unsupported'));

/** The items of a list from some point on. Skipping any number of them is one step. */
class Listed extends Sequence {
  readonly skip: (count: number) => Listed;

  constructor(items: readonly Value[], from: number) {
    super(
      () => (from < items.length ? [items[from], new Listed(items, from + 1)] : undefined),
      (meter) => listed(meter.sized(items.slice(from).reverse())),
    );
    this.skip = (count) => new Listed(items, from + count);
  }
}

export const listed = (items: readonly Value[]): Sequence => new Listed(items, 0);

/** Any of Rust's ranges. `largest` is the greatest value of its type, if that is an integer. */
export class Range extends Sequence {
  readonly low?: Value;
  readonly high?: Value;
  readonly inclusive: boolean;

  constructor(low: Value | undefined, high: Value | undefined, inclusive: boolean, largest = 0n) {
    const first = low as bigint;
    const last = typeof high === 'bigint' && !inclusive ? high - 1n : (high as bigint | undefined);
    const countDown = (from: bigint): Sequence =>
      new Sequence(
        () => (from < first ? undefined : [from, countDown(from - 1n)]),
        () => (from < first ? EMPTY : new Range(first, from, true)),
      );
    super(
      () => {
        if (last === undefined && first === largest) halt('overflow');
        if (last !== undefined && first > last) return undefined;
        return [first, new Range(first + 1n, high, inclusive, largest)];
      },
      () => countDown(last ?? first),
    );
    this.low = low;
    this.high = high;
    this.inclusive = inclusive;
  }

  /** The half-open offsets that this range picks from something of the given length. */
  offsets(length: number): [from: number, to: number] | undefined {
    const from = Number(this.low ?? 0n);
    const to = this.high === undefined ? length : Number(this.high) + Number(this.inclusive);
    return from <= to && to <= length ? [from, to] : undefined;
  }
}

export function* itemsOf(sequence: Sequence, meter: Meter): Generator<Value> {
  for (let step = sequence.next(meter); step; step = step[1].next(meter)) yield step[0];
}

export const collected = (sequence: Sequence, meter: Meter): Value[] =>
  meter.sized([...itemsOf(sequence, meter)]);

/** Does work that Rust may do at another time or never, so a side effect or panic is unsupported. */
export function speculate<T>(meter: Meter, work: () => T, wasNeeded?: (result: T) => boolean): T {
  const { changes } = meter;
  try {
    const result = work();
    return changes === meter.changes || wasNeeded?.(result) ? result : halt('unsupported');
  } catch (thrown) {
    throw thrown instanceof Halt && thrown.isCertain ? new Halt('unsupported') : thrown;
  }
}

/** Whether its items come without running any of the program's code. */
export const isPlain = (it: Sequence): boolean => it instanceof Listed || it instanceof Range;

export function withoutOpenEnds<T>(meter: Meter, work: () => T): T {
  const { openEnds } = meter;
  const result = work();
  return openEnds === meter.openEnds ? result : halt('unsupported');
}

/** From the back, Rust would first work through the items that a `take` has cut off. */
export const reversed = (sequence: Sequence, meter: Meter): Sequence =>
  sequence.reverse?.(meter) ??
  listed(
    withoutOpenEnds(meter, () => speculate(meter, () => collected(sequence, meter))).reverse(),
  );

/** The item in an `Option` that a closure gave. After its `None`, such an iterator may resume. */
export const yielded = (given: Value, meter: Meter): Value | undefined =>
  partsOf(given).at(0) ?? OPEN_END.next(meter)?.[0];

/** Takes the next item out of the iterator that lives at `place`, after skipping some. */
export function advance(place: Place, meter: Meter, skip = 0n): Value | undefined {
  const current = place.get();
  if (current instanceof Place) return advance(current, meter, skip);
  const { openEnds } = meter;
  const step = skipped(current as Sequence, skip, meter).next(meter);
  place.set(step?.[1] ?? (openEnds === meter.openEnds ? EMPTY : UNKNOWN));
  return step?.[0];
}

/** What `into_iter` makes of a value. */
export function sequenceOf(value: Value, meter: Meter): Sequence {
  if (value instanceof Sequence) return value;
  if (!(value instanceof Place)) return listed(partsOf(value));
  const target = value.get();
  if (Array.isArray(target) || target instanceof Variant) {
    meter.spend(partsOf(target).length);
    return listed(partsOf(target).map((_, index) => partPlace(value, index, meter)));
  }
  const borrowed: Sequence = new Sequence(
    () => {
      const item = advance(value, meter);
      return item === undefined ? undefined : [item, borrowed];
    },
    () => halt('unsupported'),
  );
  return borrowed;
}

/** Maps each item, and drops those that map to `undefined`. */
export function mapItems(source: Sequence, map: (item: Value) => Value | undefined): Sequence {
  const pull = (meter: Meter): Step => {
    for (let step = source.next(meter); step; step = step[1].next(meter)) {
      const mapped = map(step[0]);
      if (mapped !== undefined) return [mapped, mapItems(step[1], map)];
    }
    return undefined;
  };
  return new Sequence(pull, (meter) => mapItems(reversed(source, meter), map));
}

/** An adapter that is decided only when its first item is asked for. */
export const deferred = (make: (meter: Meter) => Sequence): Sequence =>
  new Sequence((meter) => make(meter).next(meter));

export const prepended = (item: Value, rest: Sequence): Sequence =>
  new Sequence(() => [item, rest]);

/** Builds an adapter from what it does with the next item and the rest of its source. */
export function adapted(source: Sequence, step: (item: Value, rest: Sequence) => Step): Sequence {
  return new Sequence((meter) => {
    const next = source.next(meter);
    return next && step(...next);
  });
}

export function chained(first: Sequence, second: Sequence): Sequence {
  return new Sequence((meter) => {
    const step = first.next(meter);
    return step ? [step[0], chained(step[1], second)] : second.next(meter);
  });
}

export function skipped(source: Sequence, count: bigint, meter: Meter): Sequence {
  if (source instanceof Listed) return source.skip(Number(count));
  for (let n = 0n; n < count && source !== EMPTY; n++) source = source.next(meter)?.[1] ?? EMPTY;
  return source;
}

export function flattened(source: Sequence): Sequence {
  return new Sequence((meter) => {
    for (let step = source.next(meter); step; step = step[1].next(meter)) {
      const inner = sequenceOf(step[0], meter).next(meter);
      if (inner) return [inner[0], flattened(prepended(inner[1], step[1]))];
    }
    return undefined;
  });
}
