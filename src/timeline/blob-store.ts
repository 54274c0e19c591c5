import { footprint, holdsAt, indexArray, movedInto, withHeadroom } from './arrays.ts';
import type { IndexArray } from './arrays.ts';
import { CapacityError, DamagedHistoryError } from './errors.ts';
import { ID_BYTES } from './hasher.ts';
import type { Hasher } from './hasher.ts';

/** Keeps every offset, headroom included, well within 32 bits. */
const MAX_ARENA_BYTES = 2 ** 31;
/** Up to this length a blob is looked up by its bytes, so that a repeat is never hashed. */
const SHORT_BLOB_BYTES = 16;
/** A longer blob is looked up by its id, of which a few bytes are as random as all. */
const ID_KEY_BYTES = 4;
const MAX_TABLE_LOAD = 0.75;
const EMPTY_SLOT = 0;

/**
 * A content-addressed store: equal bytes are kept once, under their BLAKE3 id.
 *
 * An id is longer than most deltas and an object costs more than both, so the store is three
 * flat arrays, and callers name a blob by a handle: its number, counting from 0.
 */
export class BlobStore {
  private readonly hasher: Hasher;
  private readonly maxBlobs: number;
  private size = 0;
  /** Every blob, end to end: its id, then its bytes. */
  private arena = new Uint8Array(0);
  /** Blob `h` runs from `offsets[h]` to `offsets[h + 1]`. */
  private offsets = new Uint32Array(1);
  /** A hash table with linear probing, from content to handle + 1. */
  private table: IndexArray;

  /** `maxBlobs` is the caller's promise, and decides how wide a handle is. */
  constructor(hasher: Hasher, maxBlobs: number) {
    this.hasher = hasher;
    this.maxBlobs = maxBlobs;
    this.table = this.buildTable();
  }

  get count(): number {
    return this.size;
  }

  get payloadBytes(): number {
    return this.offsets[this.size] - this.size * ID_BYTES;
  }

  get retainedBytes(): number {
    return footprint(this.arena) + footprint(this.offsets) + footprint(this.table);
  }

  lengthOf(handle: number): number {
    return this.offsets[handle + 1] - this.offsets[handle] - ID_BYTES;
  }

  /** Returns the handle of `bytes`, storing a copy if they are new. */
  put(bytes: Uint8Array): number {
    const id = bytes.length > SHORT_BLOB_BYTES ? this.hasher(bytes) : undefined;
    const key = id ? fingerprint(id, 0, ID_KEY_BYTES) : fingerprint(bytes, 0, bytes.length);
    const { table } = this;
    let slot = key % table.length;
    for (; table[slot] !== EMPTY_SLOT; slot = nextSlot(table, slot)) {
      if (this.holds(table[slot] - 1, bytes)) return table[slot] - 1;
    }
    const handle = this.append(id ?? this.hasher(bytes), bytes);
    table[slot] = handle + 1;
    if (this.size > table.length * MAX_TABLE_LOAD) this.table = this.buildTable();
    return handle;
  }

  /** A view of a blob, checked against its id. It is good until the store next changes. */
  read(handle: number): Uint8Array {
    const start = this.offsets[handle];
    const bytes = this.arena.subarray(start + ID_BYTES, this.offsets[handle + 1]);
    if (!holdsAt(this.arena, start, this.hasher(bytes))) {
      throw new DamagedHistoryError('A stored delta does not match its id.');
    }
    return bytes;
  }

  /** Frees the blobs whose mark is 0, and returns each other blob's new handle by its old one. */
  sweep(marks: Uint8Array): IndexArray {
    const { arena, offsets, size } = this;
    const newHandles = indexArray(size, this.maxBlobs);
    let kept = 0;
    let freedBytes = 0;
    for (let handle = 0; handle < size;) {
      // Survivors mostly come in long runs, and a run moves with one copy.
      const runStart = offsets[handle];
      for (; handle < size && marks[handle] !== 0; handle++) {
        newHandles[handle] = kept;
        offsets[kept++] = offsets[handle] - freedBytes;
      }
      const runEnd = offsets[handle];
      if (freedBytes > 0) arena.copyWithin(runStart - freedBytes, runStart, runEnd);
      while (handle < size && marks[handle] === 0) handle++;
      freedBytes += offsets[handle] - runEnd;
    }
    if (kept < size) {
      offsets[kept] = offsets[size] - freedBytes;
      this.size = kept;
      this.releaseSpareRoom();
      this.table = this.buildTable();
    }
    return newHandles;
  }

  private holds(handle: number, bytes: Uint8Array): boolean {
    return (
      this.lengthOf(handle) === bytes.length &&
      holdsAt(this.arena, this.offsets[handle] + ID_BYTES, bytes)
    );
  }

  private append(id: Uint8Array, bytes: Uint8Array): number {
    const start = this.offsets[this.size];
    const end = start + ID_BYTES + bytes.length;
    if (end > MAX_ARENA_BYTES) {
      throw new CapacityError('The history would pass 2 GiB of deltas. Use a lower capacity.');
    }
    if (end > this.arena.length) this.resizeArena(end);
    if (this.size + 2 > this.offsets.length) this.resizeOffsets(this.size + 2);
    this.arena.set(id, start);
    this.arena.set(bytes, start + ID_BYTES);
    this.offsets[this.size + 1] = end;
    return this.size++;
  }

  /** Leaves alone the room that would only be asked for again before the next sweep. */
  private releaseSpareRoom(): void {
    const used = this.offsets[this.size];
    if (this.arena.length > withHeadroom(withHeadroom(used))) {
      this.resizeArena(used);
      this.resizeOffsets(this.size + 1);
    }
  }

  private resizeArena(needed: number): void {
    this.arena = movedInto(new Uint8Array(withHeadroom(needed)), this.arena);
  }

  private resizeOffsets(needed: number): void {
    this.offsets = movedInto(new Uint32Array(withHeadroom(needed)), this.offsets);
  }

  private buildTable(): IndexArray {
    const { arena, offsets } = this;
    const table = indexArray(this.size * 2 + 16, this.maxBlobs);
    for (let handle = 0; handle < this.size; handle++) {
      const start = offsets[handle];
      const key =
        this.lengthOf(handle) > SHORT_BLOB_BYTES
          ? fingerprint(arena, start, start + ID_KEY_BYTES)
          : fingerprint(arena, start + ID_BYTES, offsets[handle + 1]);
      let slot = key % table.length;
      while (table[slot] !== EMPTY_SLOT) slot = nextSlot(table, slot);
      table[slot] = handle + 1;
    }
    return table;
  }
}

function nextSlot(table: IndexArray, slot: number): number {
  return slot + 1 === table.length ? 0 : slot + 1;
}

/** FNV-1a, less its lowest bit. It only picks a slot: equality is decided on the bytes. */
function fingerprint(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 1;
}
