export type IndexArray = Uint16Array | Uint32Array;

/** What V8 spends on a typed array and its buffer object, besides the contents. */
const ARRAY_OVERHEAD_BYTES = 200;

const COPY_PIECE_BYTES = 64 * 1024;

/** The longest delta of a 128-byte state: its bytes, and 19 bitmaps. */
export const LONGEST_PREFIX = 147;

/** A view of the first n bytes for each small n, made once so that using one allocates nothing. */
export function prefixesOf(bytes: Uint8Array): Uint8Array[] {
  return Array.from({ length: LONGEST_PREFIX + 1 }, (_, n) => bytes.subarray(0, n));
}

/** A zeroed array whose elements are just wide enough for `largest`. */
export function indexArray(length: number, largest: number): IndexArray {
  return largest <= 0xffff ? new Uint16Array(length) : new Uint32Array(length);
}

/** Fills `target` with as much of `source` as fits, and returns it. */
export function movedInto<T extends Uint8Array | IndexArray>(target: T, source: T): T {
  target.set(source.subarray(0, target.length));
  return target;
}

/**
 * Copies a long array from its end to its start, a piece at a time. Whoever then reads the copy
 * from the start finds it still in the processor's cache, and leaves the end there for the next.
 */
export function copyBackwards(target: Uint8Array, source: Uint8Array): void {
  if (source.length <= COPY_PIECE_BYTES) return target.set(source);
  for (let end = source.length; end > 0; end -= COPY_PIECE_BYTES) {
    const start = Math.max(0, end - COPY_PIECE_BYTES);
    target.set(source.subarray(start, end), start);
  }
}

export function footprint(array: ArrayBufferView): number {
  return array.byteLength + ARRAY_OVERHEAD_BYTES;
}

/** Whether `part` stands in `whole` at `offset`. */
export function holdsAt(whole: Uint8Array, offset: number, part: Uint8Array): boolean {
  for (let i = 0; i < part.length; i++) {
    if (whole[offset + i] !== part[i]) return false;
  }
  return true;
}
