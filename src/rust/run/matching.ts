import type { Local, Node, Pattern } from '../program.ts';
import { nameOf } from '../types/type.ts';
import type { Meter } from './meter.ts';
import { inRange } from './operators.ts';
import { Range } from './sequences.ts';
import {
  partPlace,
  partsOf,
  type Place,
  sectionPlace,
  type Value,
  type Variant,
} from './values.ts';

export type Frame = Map<Local, Place>;

interface Matcher {
  meter: Meter;
  /** The value of a literal or a constant in a pattern. */
  bound: (node: Node) => Value;
  bind: (local: Local, value: Value) => void;
}

type Attempt = [pattern: Pattern, subject: Place];

/** The patterns within this one and their subjects, or nothing if its own test fails. */
function open([pattern, subject]: Attempt, { meter, bound, bind }: Matcher): Attempt[] | undefined {
  const value = subject.get();
  const parts = (patterns: Pattern[], first = 0): Attempt[] =>
    patterns.map((part, index) => [part, partPlace(subject, first + index, meter)]);
  switch (pattern.kind) {
    case 'bind':
      bind(pattern.local, pattern.mode === '&mut' ? subject : value);
      return pattern.inner ? [[pattern.inner, subject]] : [];
    case 'deref':
      return [[pattern.inner, nameOf(pattern.type) === '&mut' ? (value as Place) : subject]];
    case 'range': {
      const [low, high] = [pattern.low, pattern.high].map((end) => end && bound(end));
      return inRange(value, new Range(low, high, pattern.inclusive), meter) ? [] : undefined;
    }
    case 'parts':
      return pattern.variant === undefined || pattern.variant === (value as Variant).index
        ? parts(pattern.parts)
        : undefined;
    case 'slice': {
      const { before, rest, after } = pattern;
      const end = partsOf(value).length - after.length;
      if (rest ? end < before.length : end !== before.length) return undefined;
      const middle: Attempt[] = rest
        ? [[rest, sectionPlace(subject, before.length, end, meter)]]
        : [];
      return [...parts(before), ...middle, ...parts(after, end)];
    }
    default:
      return [];
  }
}

/** Each way in which an or-pattern matches gets its own try at the guard. */
export function matches(
  [first, ...others]: Attempt[],
  matcher: Matcher,
  guard = (): boolean => true,
): boolean {
  if (!first) return guard();
  matcher.meter.spend(2 + (others.length >> 2));
  const [pattern, subject] = first;
  if (pattern.kind === 'or') {
    return pattern.options.some((option) =>
      matches([[option, subject], ...others], matcher, guard),
    );
  }
  const inner = open(first, matcher);
  return inner !== undefined && matches([...inner, ...others], matcher, guard);
}
