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

  get isFull(): boolean {
    return this.size === this.capacity;
  }

  /** The frame that the next push will replace, if the ring is full. */
  get nextToFall(): number | undefined {
    return this.isFull ? this.handles[this.oldest] : undefined;
  }

  get retainedBytes(): number {
    return footprint(this.handles);
  }

  push(handle: number): void {
    if (this.isFull) {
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
    const { handles, oldest, end, wrapped } = this;
    for (let slot = oldest; slot < end; slot++) marks[handles[slot]] = 1;
    for (let slot = 0; slot < wrapped; slot++) marks[handles[slot]] = 1;
  }

  renumber(newHandles: IndexArray): void {
    const { handles, oldest, end, wrapped } = this;
    for (let slot = oldest; slot < end; slot++) handles[slot] = newHandles[handles[slot]];
    for (let slot = 0; slot < wrapped; slot++) handles[slot] = newHandles[handles[slot]];
  }

  /** Frames lie in the slots from `oldest` to `end`, and then in the first `wrapped`. */
  private get end(): number {
    return Math.min(this.oldest + this.size, this.capacity);
  }

  private get wrapped(): number {
    return this.oldest + this.size - this.end;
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
