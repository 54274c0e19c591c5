import { footprint, holdsAt, indexArray, LONGEST_PREFIX, movedInto, prefixesOf } from './arrays.ts';
import type { IndexArray } from './arrays.ts';
import { DamagedHistoryError } from './errors.ts';
import type { Hasher } from './hasher.ts';

const ID_BYTES = 16;
/** Up to this length a blob is looked up by its bytes, so that a repeat is never hashed. */
const SHORT_BLOB_BYTES = 32;
const SPARE_ARENA_BYTES = 320;
const SPARE_HANDLES = 48;
const MAX_TABLE_LOAD = 0.75;
const EMPTY_SLOT = 0;

/** Copying a small blob into one of these costs less than making a view of it. */
const readouts = prefixesOf(new Uint8Array(LONGEST_PREFIX));

/** Whatever keeps handles, and so decides which blobs a sweep spares. */
export interface Holder {
  /** Sets `marks[handle]` to 1 for each handle that it keeps. */
  mark(marks: IndexArray): void;
  /** Replaces each handle that it keeps with `newHandles[handle]`. */
  renumber(newHandles: IndexArray): void;
}

/**
 * A content-addressed store: equal bytes are kept once, under their BLAKE3 id.
 *
 * An id is longer than most deltas and an object costs more than both, so the store is four flat
 * arrays, and callers name a blob by a handle: its number, counting from 0.
 */
export class BlobStore {
  private readonly hasher: Hasher;
  private readonly maxBlobs: number;
  private readonly keyMask: number;
  private readonly perKey: number;
  private size = 0;
  /** Every blob, end to end: its id, then its bytes. */
  private arena = new Uint8Array(0);
  /** The arena's own. A view made from it takes half as long as `subarray`. */
  private buffer = this.arena.buffer;
  /** Blob `h` runs from `offsets[h]` to `offsets[h + 1]`. */
  private offsets = new Uint32Array(1);
  /** For each blob, a cheap hash: of its bytes if it is short, or else of its id. */
  private keys: IndexArray;
  /** A hash table with linear probing, from key to handle + 1. */
  private table: IndexArray;
  /** Whether the last sweep found the holder at a steady size. */
  private isSteady = false;

  /** `maxBlobs` is the caller's promise, and decides how wide a handle is. */
  constructor(hasher: Hasher, maxBlobs: number) {
    this.hasher = hasher;
    this.maxBlobs = maxBlobs;
    // Keys must far outnumber the table's slots, and for a small store 16 bits do.
    this.keyMask = maxBlobs < 4096 ? 0xffff : 0x3fff_ffff;
    this.perKey = 1 / (this.keyMask + 1);
    this.keys = indexArray(0, this.keyMask);
    this.table = indexArray(SPARE_HANDLES, maxBlobs);
  }

  get count(): number {
    return this.size;
  }

  /** The blobs and their ids. */
  get usedBytes(): number {
    return this.offsets[this.size];
  }

  get payloadBytes(): number {
    return this.usedBytes - this.size * ID_BYTES;
  }

  get retainedBytes(): number {
    const { arena, offsets, keys, table } = this;
    return footprint(arena) + footprint(offsets) + footprint(keys) + footprint(table);
  }

  lengthOf(handle: number): number {
    return this.offsets[handle + 1] - this.offsets[handle] - ID_BYTES;
  }

  /** The handle of `bytes`. If they are new it stores a copy, unless that would pass `maxBytes`. */
  put(bytes: Uint8Array, maxBytes: number): number | undefined {
    const id = bytes.length > SHORT_BLOB_BYTES ? this.hasher(bytes) : undefined;
    const key = fnv1a(id ?? bytes) & this.keyMask;
    const { table } = this;
    let slot = this.homeOf(key, table);
    for (; table[slot] !== EMPTY_SLOT; slot = nextSlot(table, slot)) {
      const handle = table[slot] - 1;
      if (this.keys[handle] === key && this.holds(handle, bytes)) return handle;
    }
    if (this.usedBytes + ID_BYTES + bytes.length > maxBytes) return undefined;
    const handle = this.append(key, id ?? this.hasher(bytes), bytes);
    table[slot] = handle + 1;
    if (this.size > table.length * MAX_TABLE_LOAD) this.rebuildTable();
    return handle;
  }

  /** A blob, checked against its id. It is good until this store changes or any store is read. */
  read(handle: number): Uint8Array {
    const start = this.offsets[handle];
    const bytes = this.bytesAt(start + ID_BYTES, this.lengthOf(handle));
    if (!holdsIdAt(this.arena, start, this.hasher(bytes))) {
      throw new DamagedHistoryError('A stored delta does not match its id.');
    }
    return bytes;
  }

  /**
   * Frees each blob that `holder` does not keep, and gives it the new handles of the rest.
   * `isSteady` says that the holder is neither filling nor emptying, so little room is left spare.
   */
  sweep(holder: Holder, isSteady: boolean): void {
    this.isSteady = isSteady;
    const { arena, offsets, keys, size } = this;
    // The table is about to be rebuilt and has a slot for every blob, so it can hold the marks.
    const marks = this.table.fill(0);
    holder.mark(marks);
    let kept = 0;
    let freedBytes = 0;
    for (let handle = 0; handle < size;) {
      // Survivors mostly come in long runs, and a run moves with one copy.
      const runStart = offsets[handle];
      for (; handle < size && marks[handle] !== 0; handle++, kept++) {
        marks[handle] = kept;
        keys[kept] = keys[handle];
        offsets[kept] = offsets[handle] - freedBytes;
      }
      const runEnd = offsets[handle];
      if (freedBytes > 0) arena.copyWithin(runStart - freedBytes, runStart, runEnd);
      while (handle < size && marks[handle] === 0) handle++;
      freedBytes += offsets[handle] - runEnd;
    }
    if (kept < size) holder.renumber(marks);
    offsets[kept] = offsets[size] - freedBytes;
    this.size = kept;
    this.releaseSpareRoom();
    this.rebuildTable();
  }

  private bytesAt(start: number, length: number): Uint8Array {
    if (length > LONGEST_PREFIX) return new Uint8Array(this.buffer, start, length);
    const { arena } = this;
    const bytes = readouts[length];
    for (let i = 0; i < length; i++) bytes[i] = arena[start + i];
    return bytes;
  }

  private holds(handle: number, bytes: Uint8Array): boolean {
    return (
      this.lengthOf(handle) === bytes.length &&
      holdsAt(this.arena, this.offsets[handle] + ID_BYTES, bytes)
    );
  }

  private append(key: number, id: Uint8Array, bytes: Uint8Array): number {
    const start = this.usedBytes;
    const end = start + ID_BYTES + bytes.length;
    if (end > this.arena.length) this.resizeArena(end);
    if (this.size === this.keys.length) this.resizeIndex();
    this.arena.set(id, start);
    this.arena.set(bytes, start + ID_BYTES);
    this.offsets[this.size + 1] = end;
    this.keys[this.size] = key;
    return this.size++;
  }

  /** Waits for twice the headroom, or the room would be asked for again before the next sweep. */
  private releaseSpareRoom(): void {
    const { usedBytes, size } = this;
    if (this.arena.length - usedBytes > 2 * this.headroom(usedBytes, SPARE_ARENA_BYTES)) {
      this.resizeArena(usedBytes);
    }
    if (this.keys.length - size > 2 * this.headroom(size, SPARE_HANDLES)) this.resizeIndex();
  }

  /** Half as much again saves copying, but for good it would waste much of what deltas save. */
  private headroom(used: number, least: number): number {
    return least + (used >>> (this.isSteady ? 3 : 1));
  }

  /** Scaling the key down to the table is quicker than a remainder. */
  private homeOf(key: number, table: IndexArray): number {
    return (key * this.perKey * table.length) | 0;
  }

  private resizeArena(needed: number): void {
    const length = needed + this.headroom(needed, SPARE_ARENA_BYTES);
    this.arena = movedInto(new Uint8Array(length), this.arena);
    this.buffer = this.arena.buffer;
  }

  private resizeIndex(): void {
    const length = this.size + this.headroom(this.size, SPARE_HANDLES);
    this.offsets = movedInto(new Uint32Array(length + 1), this.offsets);
    this.keys = movedInto(indexArray(length, this.keyMask), this.keys);
  }

  private rebuildTable(): void {
    const { keys, size } = this;
    const slots = size * 2 + SPARE_HANDLES;
    const serves = size <= this.table.length * MAX_TABLE_LOAD && this.table.length < slots * 1.5;
    const table = serves ? this.table.fill(EMPTY_SLOT) : indexArray(slots, this.maxBlobs);
    for (let handle = 0; handle < size; handle++) {
      let slot = this.homeOf(keys[handle], table);
      while (table[slot] !== EMPTY_SLOT) slot = nextSlot(table, slot);
      table[slot] = handle + 1;
    }
    this.table = table;
  }
}

/** As `holdsAt`, but with a quarter of the branches, since every rewind comes through here. */
function holdsIdAt(arena: Uint8Array, start: number, id: Uint8Array): boolean {
  let changes = 0;
  for (let i = 0, at = start; i < ID_BYTES; i += 4, at += 4) {
    changes |= (arena[at] ^ id[i]) | (arena[at + 1] ^ id[i + 1]);
    changes |= (arena[at + 2] ^ id[i + 2]) | (arena[at + 3] ^ id[i + 3]);
  }
  return changes === 0;
}

function nextSlot(table: IndexArray, slot: number): number {
  return slot + 1 === table.length ? 0 : slot + 1;
}

/** It only narrows the search: the bytes decide what is equal. */
function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}
