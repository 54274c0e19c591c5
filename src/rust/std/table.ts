import type { Meter } from '../run/meter.ts';
import type { Value } from '../run/values.ts';
import type { Type } from '../types/type.ts';

/** Handed to a behaviour after its arguments. */
export interface Call {
  meter: Meter;
  /** What a generic of the signature became in this call. */
  type: (generic: string) => Type;
  result: Type;
}

/** Implements an entry. The checker has already matched its arguments to the signature. */
export type Behaviour = (...args: never) => Value;

/** A block of std: behaviours by their signatures, in the notation of notation.ts. */
export type Group = { entries: Record<string, Behaviour> } & (
  { on: string } | { trait: string } | { module: string }
);

export const same = (value: Value): Value => value;

/** Entries that differ in a name and a detail. The name takes the place of `@`. */
export function family<T>(
  signature: string,
  details: Record<string, T>,
  behaviour: (detail: T) => Behaviour,
): Group['entries'] {
  return Object.fromEntries(
    Object.entries(details).map(([name, it]) => [signature.replace('@', name), behaviour(it)]),
  );
}
