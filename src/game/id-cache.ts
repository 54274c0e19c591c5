import type { Hasher } from '../timeline/hasher.ts';

const ENTRIES = 4096;
const LONGEST_DELTA = 15;
const ID_BYTES = 16;
/** A delta's length, its bytes, and then its id. */
const ID_AT = 1 + LONGEST_DELTA;
const ENTRY_BYTES = ID_AT + ID_BYTES;

const cached = new WeakMap<Hasher, Hasher>();

/**
 * The same ids, with those of recent short deltas remembered. Play makes the same few thousand over
 * and over, and hash-wasm allocates on every call. Damaged bytes are other bytes, so they still get
 * another id. An id is good until the next call.
 */
export function withIdCache(hasher: Hasher): Hasher {
  const known = cached.get(hasher) ?? createCache(hasher);
  cached.set(hasher, known);
  return known;
}

function createCache(hasher: Hasher): Hasher {
  const entries = new Uint8Array(ENTRIES * ENTRY_BYTES);
  const id = new Uint8Array(ID_BYTES);
  return (delta) => {
    const { length } = delta;
    if (length === 0 || length > LONGEST_DELTA) return hasher(delta);
    let key = 0;
    for (let at = 0; at < length; at++) key = Math.imul(key ^ delta[at], 0x2f0b_4c47) >> 4;
    const entry = (key & (ENTRIES - 1)) * ENTRY_BYTES;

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
