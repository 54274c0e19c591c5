/**
 * A delta leads from one snapshot back to the one before. It is an XOR tree where the two have
 * one length, and otherwise both in full:
 *
 *     0, the length of `before` (uint32, little-endian), before, after
 *
 * The two cannot be confused, because a tree that starts with 0 has no branches and ends there.
 */
import { holdsAt } from './arrays.ts';
import { DamagedHistoryError } from './errors.ts';
import { applyXor, encodeXor } from './xor-delta.ts';

const FULL_HEADER_BYTES = 5;

/** The result is only good until the next call. */
export function encodeDelta(before: Uint8Array, after: Uint8Array): Uint8Array {
  return before.length === after.length ? encodeXor(before, after) : encodeFull(before, after);
}

/** Returns the state before `delta`. It may be `after` itself, changed in place. */
export function undoDelta(after: Uint8Array, delta: Uint8Array): Uint8Array {
  if (delta[0] === 0 && delta.length > 1) return undoFull(after, delta);
  applyXor(after, delta);
  return after;
}

function encodeFull(before: Uint8Array, after: Uint8Array): Uint8Array {
  const delta = new Uint8Array(FULL_HEADER_BYTES + before.length + after.length);
  new DataView(delta.buffer).setUint32(1, before.length, true);
  delta.set(before, FULL_HEADER_BYTES);
  delta.set(after, FULL_HEADER_BYTES + before.length);
  return delta;
}

function undoFull(after: Uint8Array, delta: Uint8Array): Uint8Array {
  if (delta.length < FULL_HEADER_BYTES) throw new DamagedHistoryError('A delta is cut short.');
  const beforeLength = new DataView(delta.buffer, delta.byteOffset).getUint32(1, true);
  const afterStart = FULL_HEADER_BYTES + beforeLength;
  if (afterStart + after.length !== delta.length || !holdsAt(delta, afterStart, after)) {
    throw new DamagedHistoryError('A delta was applied to a state that it did not lead to.');
  }
  return delta.slice(FULL_HEADER_BYTES, afterStart);
}
