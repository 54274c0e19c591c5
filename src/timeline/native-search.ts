/** The state is compared in pieces of this size, and one that differs is halved down to the other. */
const PIECE_BYTES = 32 * 1024;
const SMALLEST_PART_BYTES = 2048;

/** The part of Node's `Buffer` that is used here. Browsers have no native comparison of bytes. */
interface NativeBytes {
  compare(other: NativeBytes, otherFrom: number, otherTo: number, from: number, to: number): number;
}
interface Host {
  Buffer?: { from(buffer: ArrayBufferLike, offset: number, length: number): NativeBytes };
}

/** Narrows down where a few bytes differ, several times as fast as a script can read them all. */
export class NativeSearch {
  private readonly native: NonNullable<Host['Buffer']>;
  private readonly own: NativeBytes;
  private readonly length: number;
  private isBackwards = false;

  /** Nothing, in a browser. */
  static over(bytes: Uint8Array): NativeSearch | undefined {
    const { Buffer } = globalThis as unknown as Host;
    return Buffer && new NativeSearch(bytes, Buffer);
  }

  private constructor(bytes: Uint8Array, native: NonNullable<Host['Buffer']>) {
    this.native = native;
    this.own = native.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = bytes.length;
  }

  /** The small parts in which `other` differs, in order. Each starts at a multiple of their size. */
  unequalParts(other: Uint8Array): [from: number, to: number][] {
    const bytes = this.native.from(other.buffer, other.byteOffset, other.length);
    const parts: [number, number][] = [];
    const pieces = Math.ceil(this.length / PIECE_BYTES);
    // Going each way in turn starts with the bytes that the processor's cache still holds.
    this.isBackwards = !this.isBackwards;
    for (let step = 0; step < pieces; step++) {
      const piece = this.isBackwards ? pieces - 1 - step : step;
      this.search(bytes, piece * PIECE_BYTES, PIECE_BYTES, parts);
    }
    return parts.length > 1 ? parts.sort(([a], [b]) => a - b) : parts;
  }

  private search(other: NativeBytes, from: number, size: number, parts: [number, number][]): void {
    const to = Math.min(from + size, this.length);
    if (from >= to || this.own.compare(other, from, to, from, to) === 0) return;
    if (to - from <= SMALLEST_PART_BYTES) return void parts.push([from, to]);
    this.search(other, from, size / 2, parts);
    this.search(other, from + size / 2, size / 2, parts);
  }
}
