// Values never change: an update builds a new value and stores it through a `Place`. So a copy, a
// clone and a shared reference are all the value itself, and only `&mut` needs a form of its own.
import type { Meter } from './meter.ts';

export type Value =
  bigint | number | boolean | string | readonly Value[] | Variant | Place | Sequence | Routine;

export type Routine = (...args: Value[]) => Value;

/** Rust's `()`. */
export const NOTHING: Value = [];

export class Variant {
  readonly index: number;
  readonly fields: readonly Value[];

  constructor(index: number, ...fields: Value[]) {
    this.index = index;
    this.fields = fields;
  }
}

export const NONE = new Variant(0);
export const option = (value?: Value): Variant =>
  value === undefined ? NONE : new Variant(1, value);
export const ok = (value: Value): Variant => new Variant(0, value);
export const ordering = (sign: number): Variant => new Variant(Math.sign(sign) + 1);

/** Somewhere that a value lives, which is what a `&mut` is. */
export class Place<T extends Value = Value> {
  readonly get: () => T;
  // A method's parameter is bivariant, which lets a `Place<string>` count as a `Value`.
  readonly set: { store(value: T): void }['store'];

  constructor(get: () => T, set: (value: T) => void) {
    this.get = get;
    this.set = set;
  }
}

export type Step = [item: Value, rest: Sequence] | undefined;

/** An iterator, as a lazy list: asking for an item also gives the iterator that is left. */
export class Sequence {
  private readonly pull: (meter: Meter) => Step;
  /** The same items from the back, where that can be done lazily. */
  readonly reverse?: (meter: Meter) => Sequence;

  constructor(pull: (meter: Meter) => Step, reverse?: (meter: Meter) => Sequence) {
    this.pull = pull;
    this.reverse = reverse;
  }

  next(meter: Meter): Step {
    meter.spend();
    return this.pull(meter);
  }
}

/** An `Err` from std. What it holds is not modelled, so it can be neither compared nor shown. */
export const FAILED = new Variant(1, new Sequence(() => undefined));

export const dereferenced = (value: Value): Value =>
  value instanceof Place ? dereferenced(value.get()) : value;

export function cellOf(value: Value, meter: Meter): Place {
  const store = (next: Value): void => {
    if (!Object.is(next, value)) meter.changes++;
    value = next;
  };
  return new Place(() => value, store);
}

export const partsOf = (value: Value): readonly Value[] =>
  value instanceof Variant ? value.fields : (value as Value[]);

/** The place of one element or field within another place. */
export function partPlace(whole: Place, index: number, meter: Meter): Place {
  return new Place(
    () => partsOf(whole.get())[index],
    (part) => {
      const old = whole.get();
      const parts = meter.sized(partsOf(old).with(index, part));
      whole.set(old instanceof Variant ? new Variant(old.index, ...parts) : parts);
    },
  );
}

/** The place of a run of elements within a list. */
export function sectionPlace(whole: Place, from: number, to: number, meter: Meter): Place {
  return new Place(
    () => meter.sized(partsOf(whole.get()).slice(from, to)),
    (section) => {
      const old = partsOf(whole.get());
      whole.set(meter.sized([...old.slice(0, from), ...partsOf(section), ...old.slice(to)]));
    },
  );
}
