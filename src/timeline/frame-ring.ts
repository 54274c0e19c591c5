import { footprint, indexArray, movedInto } from './arrays.ts';
import type { IndexArray } from './arrays.ts';
import type { Holder } from './blob-store.ts';

/** One blob handle a frame, oldest to newest. Once full, a new frame replaces the oldest. */
export class FrameRing implements Holder {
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

  /** The frame that the next push will replace, if the ring is full. */
  get nextToFall(): number | undefined {
    return this.size === this.capacity ? this.handles[this.oldest] : undefined;
  }

  get retainedBytes(): number {
    return footprint(this.handles);
  }

  push(handle: number): void {
    if (this.size === this.capacity) {
      this.oldest = this.slotOf(1);
    } else {
      if (this.size === this.handles.length) this.grow();
      this.size++;
    }
    this.handles[this.slotOf(this.size - 1)] = handle;
  }

  pop(): void {
    this.size--;
  }

  mark(marks: IndexArray): void {
    const { handles, size } = this;
    for (let frame = 0; frame < size; frame++) marks[handles[this.slotOf(frame)]] = 1;
  }

  renumber(newHandles: IndexArray): void {
    const { handles, size } = this;
    for (let frame = 0; frame < size; frame++) {
      const slot = this.slotOf(frame);
      handles[slot] = newHandles[handles[slot]];
    }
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
