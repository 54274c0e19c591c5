import type { Hasher } from './hasher.ts';

const LONGEST_DELTA = 15;
const ID_BYTES = 16;
/** A delta's length, its bytes, and then its id. */
const ID_AT = 1 + LONGEST_DELTA;
const ENTRY_BYTES = ID_AT + ID_BYTES;

/**
 * Makes a wrapper that gives a hasher's own ids, and remembers those of `size` recent short deltas,
 * a power of two. Play repeats its deltas, and hash-wasm allocates on every call. Damaged bytes are
 * other bytes, so they still get another id. An id is good until the next call.
 */
export function idCache(size: number): (hasher: Hasher) => Hasher {
  const wrapped = new WeakMap<Hasher, Hasher>();
  return (hasher) => {
    const known = wrapped.get(hasher) ?? remembering(hasher, size);
    wrapped.set(hasher, known);
    return known;
  };
}

function remembering(hasher: Hasher, size: number): Hasher {
  const entries = new Uint8Array(size * ENTRY_BYTES);
  const id = new Uint8Array(ID_BYTES);
  return (delta) => {
    const { length } = delta;
    if (length === 0 || length > LONGEST_DELTA) return hasher(delta);
    let key = 0;
    for (let at = 0; at < length; at++) key = Math.imul(key ^ delta[at], 0x2f0b_4c47) >> 4;
    const entry = (key & (size - 1)) * ENTRY_BYTES;

    let isKnown = entries[entry] === length;
    for (let at = 0; isKnown && at < length; at++) isKnown = entries[entry + 1 + at] === delta[at];
    if (!isKnown) {
      entries[entry] = length;
      entries.set(delta, entry + 1);
      entries.set(hasher(delta), entry + ID_AT);
    }
    for (let at = 0; at < ID_BYTES; at++) id[at] = entries[entry + ID_AT + at];
    return id;
  };
}
