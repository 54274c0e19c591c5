import { footprint, indexArray, movedInto } from './arrays.ts';
import type { IndexArray } from './arrays.ts';

/** One blob handle a frame, oldest to newest. Once full, a new frame replaces the oldest. */
export class FrameRing {
  private readonly capacity: number;
  private readonly maxHandle: number;
  /** Grows on demand. Frames wrap round only after it has reached the capacity. */
  private handles: IndexArray;
  private oldest = 0;
  private size = 0;

  constructor(capacity: number, maxHandle: number) {
    this.capacity = capacity;
    this.maxHandle = maxHandle;
    this.handles = indexArray(0, maxHandle);
  }

  get length(): number {
    return this.size;
  }

  get newest(): number {
    return this.handles[this.slotOf(this.size - 1)];
  }

  get retainedBytes(): number {
    return footprint(this.handles);
  }

  /** Returns whether the oldest frame fell off to make room. */
  push(handle: number): boolean {
    const full = this.size === this.capacity;
    if (full) {
      this.oldest = this.slotOf(1);
    } else {
      if (this.size === this.handles.length) this.grow();
      this.size++;
    }
    this.handles[this.slotOf(this.size - 1)] = handle;
    return full;
  }

  pop(): void {
    this.size--;
  }

  /** Gives, for each of `blobCount` handles, 1 if some frame names it and 0 if none does. */
  mark(blobCount: number): IndexArray {
    const marks = indexArray(blobCount, this.maxHandle);
    for (const span of this.spans()) {
      for (let i = 0; i < span.length; i++) marks[span[i]] = 1;
    }
    return marks;
  }

  renumber(newHandles: IndexArray): void {
    for (const span of this.spans()) {
      for (let i = 0; i < span.length; i++) span[i] = newHandles[span[i]];
    }
  }

  /** The frames up to the end of the array, and those that have wrapped round to its start. */
  private spans(): IndexArray[] {
    const end = this.oldest + this.size;
    const wrapped = Math.max(0, end - this.capacity);
    return [this.handles.subarray(this.oldest, end), this.handles.subarray(0, wrapped)];
  }

  private slotOf(frame: number): number {
    const slot = this.oldest + frame;
    return slot < this.capacity ? slot : slot - this.capacity;
  }

  private grow(): void {
    const length = Math.min(this.capacity, this.size * 2 + 128);
    this.handles = movedInto(indexArray(length, this.maxHandle), this.handles);
  }
}
