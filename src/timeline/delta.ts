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
import { Mirror } from './scan.ts';
import { applyXor, followXor } from './xor-delta.ts';

const FULL_HEADER_BYTES = 5;

/** The newest snapshot. It moves forward by writing a delta, and back by reading one. */
export class Head {
  private mirror: Mirror;

  constructor(bytes: Uint8Array) {
    this.mirror = new Mirror(bytes);
  }

  get bytes(): Uint8Array {
    return this.mirror.bytes;
  }

  get retainedBytes(): number {
    return this.mirror.retainedBytes;
  }

  /** Becomes `next`, and returns the way back, which is only good until the next call. */
  advance(next: Uint8Array): Uint8Array {
    if (next.length === this.bytes.length) return followXor(this.mirror, next);
    const delta = encodeFull(this.bytes, next);
    this.mirror = new Mirror(next);
    return delta;
  }

  /** Becomes the state before `delta`. A delta that does not fit changes nothing. */
  undo(delta: Uint8Array): void {
    if (isFull(delta)) this.mirror = new Mirror(undoFull(this.bytes, delta));
    else applyXor(this.bytes, delta);
  }

  /** Takes back an `undo` of `delta`. */
  redo(delta: Uint8Array): void {
    if (isFull(delta))
      this.mirror = new Mirror(delta.subarray(FULL_HEADER_BYTES + this.bytes.length));
    else applyXor(this.bytes, delta);
  }
}

function isFull(delta: Uint8Array): boolean {
  return delta[0] === 0 && delta.length > 1;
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
  return delta.subarray(FULL_HEADER_BYTES, afterStart);
}
