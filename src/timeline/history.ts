import { copyBackwards, footprint } from './arrays.ts';
import { BlobStore } from './blob-store.ts';
import { Head } from './delta.ts';
import { CapacityError, TimelineError } from './errors.ts';
import { FrameRing } from './frame-ring.ts';
import type { Hasher } from './hasher.ts';
import { LengthTally } from './length-tally.ts';
import { SHORT_STATE_BYTES } from './scan.ts';
import { checkState, takeSnapshot } from './snapshot.ts';
import type { SnapshotState } from './snapshot.ts';

/** Over 46 hours at 60 frames a second. */
const MAX_CAPACITY = 10_000_000;
const MIN_DISCARDS_PER_SWEEP = 120;
/** Less dead weight than this is not worth an early sweep. */
const MIN_DISCARDED_BYTES = 64 * 1024;
/** Keeps every offset in the store, headroom included, well within 32 bits. */
const MAX_STORED_BYTES = 2 ** 31;
/** What V8 spends on the plain objects of one history. */
const OBJECT_BYTES = 700;

export interface TimelineStats {
  /** How many times `rewind` would succeed. */
  frames: number;
  /** Distinct deltas in the store, counting those that await the next sweep. */
  blobs: number;
  /** The size of those deltas alone. */
  payloadBytes: number;
  /** All the memory held: deltas, ids, tables, the newest snapshot and spare room. */
  retainedBytes: number;
  /** What a full copy of each state that can be rewound to would take. */
  fullCopyBytes: number;
}

/** The engine behind `Timeline`: the newest snapshot, and a delta for each step back from it. */
export class History {
  private readonly blobs: BlobStore;
  private readonly ring: FrameRing;
  private readonly lengths = new LengthTally();
  private readonly discardsPerSweep: number;
  private readonly maxBytes: number;
  private readonly head: Head;
  private loan: Uint8Array | undefined;
  private discards = 0;
  /** The most that a sweep could free: other frames may still name these deltas. */
  private discardedBytes = 0;
  private restoring = false;

  constructor(hasher: Hasher, state: SnapshotState, capacity: number, maxBytes = MAX_STORED_BYTES) {
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
      const given = typeof capacity === 'number' ? capacity : typeof capacity;
      throw new CapacityError(
        `The capacity must be a whole number from 1 to ${MAX_CAPACITY}; got ${given}.`,
      );
    }
    // A sweep visits every frame, so a long history sweeps less often to keep a frame's share flat.
    this.discardsPerSweep = Math.max(MIN_DISCARDS_PER_SWEEP, Math.ceil(capacity / 10));
    // Each blob belongs to a frame, or to one discarded since the last sweep.
    const maxBlobs = capacity + this.discardsPerSweep;
    this.maxBytes = maxBytes;
    this.blobs = new BlobStore(hasher, maxBlobs);
    this.ring = new FrameRing(capacity, maxBlobs);
    this.head = new Head(takeSnapshot(state));
  }

  /** How many times `rewind` would succeed. */
  get frames(): number {
    return this.ring.length;
  }

  /** The size of the delta that the next rewind would undo: 1 if idle, 0 if there is none. */
  get newestDeltaBytes(): number {
    return this.frames === 0 ? 0 : this.blobs.lengthOf(this.ring.newest);
  }

  record(state: SnapshotState): void {
    this.refuseWhileRestoring();
    const snapshot = takeSnapshot(state);
    const lengthBefore = this.head.bytes.length;
    const handle = this.store(this.head.advance(snapshot));

    if (this.loan && this.loan.length > SHORT_STATE_BYTES) this.loan = undefined;
    this.lengths.addNewest(lengthBefore);
    const fallen = this.ring.nextToFall;
    this.ring.push(handle);
    if (fallen !== undefined) {
      this.lengths.dropOldest();
      this.countDiscard(fallen);
    }
  }

  rewind(state: SnapshotState): boolean {
    this.refuseWhileRestoring();
    checkState(state);
    if (this.frames === 0) return false;
    const handle = this.ring.newest;
    this.head.undo(this.blobs.read(handle));
    this.restoring = true;
    try {
      state.restoreSnapshot(this.lend(this.head.bytes));
    } catch (error) {
      this.head.redo(this.blobs.read(handle));
      throw error;
    } finally {
      this.restoring = false;
    }

    this.ring.pop();
    this.lengths.dropNewest();
    this.countDiscard(handle);
    return true;
  }

  stats(): TimelineStats {
    const { blobs, ring, lengths } = this;
    return {
      frames: ring.length,
      blobs: blobs.count,
      payloadBytes: blobs.payloadBytes,
      retainedBytes:
        OBJECT_BYTES +
        this.head.retainedBytes +
        (this.loan ? footprint(this.loan) : 0) +
        blobs.retainedBytes +
        ring.retainedBytes +
        lengths.retainedBytes,
      fullCopyBytes: lengths.total,
    };
  }

  /**
   * A copy for the state, so that nothing it does to the bytes can reach the history. Allocating
   * costs more than the rest of a rewind, so one buffer serves: a long one until the next record.
   */
  private lend(snapshot: Uint8Array): Uint8Array {
    if (this.loan?.length !== snapshot.length) this.loan = new Uint8Array(snapshot.length);
    copyBackwards(this.loan, snapshot);
    return this.loan;
  }

  /** A state that records on every change would otherwise record halfway through a rewind. */
  private refuseWhileRestoring(): void {
    if (this.restoring) {
      throw new TimelineError('A timeline cannot record or rewind from inside restoreSnapshot().');
    }
  }

  /** If the delta cannot be kept, the head goes back to where it was. */
  private store(delta: Uint8Array): number {
    try {
      return this.blobs.put(delta, this.maxBytes) ?? this.putAfterSweep(delta);
    } catch (error) {
      this.head.undo(delta);
      throw error;
    }
  }

  /** Only live deltas count against the limit, and the frame about to fall off is not one. */
  private putAfterSweep(delta: Uint8Array): number {
    if (this.discards > 0) this.sweep();
    const falling = this.ring.nextToFall;
    const freed = falling === undefined ? 0 : this.blobs.lengthOf(falling);
    const handle = this.blobs.put(delta, this.maxBytes + freed);
    if (handle !== undefined) return handle;
    throw new CapacityError('The history would pass 2 GiB of deltas. Use a lower capacity.');
  }

  private countDiscard(handle: number): void {
    this.discardedBytes += this.blobs.lengthOf(handle);
    // A sweep visits every frame, so it waits for at least a byte a frame.
    const isHalfDead =
      this.discardedBytes > MIN_DISCARDED_BYTES &&
      this.discardedBytes > Math.max(this.blobs.usedBytes / 2, this.frames);
    if (++this.discards >= this.discardsPerSweep || isHalfDead) this.sweep();
  }

  private sweep(): void {
    this.discards = 0;
    this.discardedBytes = 0;
    this.blobs.sweep(this.ring, this.ring.isFull);
  }
}
