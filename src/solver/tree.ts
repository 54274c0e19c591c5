import { loadRecorded, recordedLength, saveRecorded } from '../game/save.ts';
import type { Past } from '../game/step.ts';
import type { World } from '../game/world.ts';

// A frame is these numbers, then the recorded layer.
const PARENT = 0;
const DEPTH = 1;
/** Only frames whose depth is a multiple of `SAMPLE_EVERY` fill in the next two. */
const LANDMARK = 2;
/** The nearest earlier sample with another landmark. In any other frame, the nearest sample. */
const EARLIER = 3;
const HEAD = 4;

const NONE = -1;
const SAMPLE_EVERY = 8;

/**
 * Every past that a search has kept, as one tree of plain frames in one array. A frame is named by
 * its offset there. Positions share the frames that they have in common, and nothing is hashed.
 */
export class FrameTree implements Past {
  frames = 0;
  /** The newest frame of the past being played. */
  newest = NONE;
  numbers = new Int32Array(1 << 16);
  /** Sums up the present, for `landmarks` to recall. */
  landmark: () => number = () => 0;
  readonly #world: World;
  readonly #capacity: number;
  readonly #frameLength: number;
  #used = 0;
  #kept = 0;

  constructor(world: World, capacity: number) {
    this.#world = world;
    this.#capacity = capacity;
    this.#frameLength = HEAD + recordedLength(world);
    this.record();
    this.frames = 0;
  }

  get bytes(): number {
    return this.#kept * Int32Array.BYTES_PER_ELEMENT;
  }

  /** How many frames lead to the present, the forgotten ones included. */
  get depth(): number {
    return this.numbers[this.newest + DEPTH];
  }

  record(): void {
    const parent = this.newest;
    const frame = this.#take(this.#frameLength);
    const { numbers } = this;
    const depth = parent === NONE ? 0 : numbers[parent + DEPTH] + 1;
    let earlier = this.#sampleAt(parent);
    if (depth % SAMPLE_EVERY === 0) {
      const landmark = this.landmark();
      numbers[frame + LANDMARK] = landmark;
      if (earlier !== NONE && numbers[earlier + LANDMARK] === landmark) {
        earlier = numbers[earlier + EARLIER];
      }
    }
    numbers[frame + PARENT] = parent;
    numbers[frame + DEPTH] = depth;
    numbers[frame + EARLIER] = earlier;
    saveRecorded(this.#world, numbers, frame + HEAD);
    this.newest = frame;
    if (this.frames < this.#capacity) this.frames++;
  }

  rewind(): void {
    if (this.newest >= this.#kept) this.#used = this.newest;
    this.newest = this.numbers[this.newest + PARENT];
    this.frames--;
    loadRecorded(this.#world, this.numbers, this.newest + HEAD);
  }

  /** Lists what a rewind could still reach, newest first, and says how many there are. */
  landmarks(into: Int32Array): number {
    const { numbers } = this;
    const oldest = this.depth - this.frames;
    let count = 0;
    let frame = this.#sampleAt(this.newest);
    while (frame !== NONE && numbers[frame + DEPTH] >= oldest && count < into.length) {
      into[count++] = numbers[frame + LANDMARK];
      frame = numbers[frame + EARLIER];
    }
    return count;
  }

  /** Keeps every frame so far, and gives the offset of `length` more numbers that are kept too. */
  keep(length: number): number {
    const at = this.#take(length);
    this.#kept = this.#used;
    return at;
  }

  /** Takes up a kept past. The frames that were not kept are dropped. */
  resume(newest: number, frames: number): void {
    this.#used = this.#kept;
    this.newest = newest;
    this.frames = frames;
  }

  /** Gives up all that was kept from an offset on. */
  release(from: number): void {
    this.#kept = from;
  }

  #sampleAt(frame: number): number {
    if (frame === NONE || this.numbers[frame + DEPTH] % SAMPLE_EVERY === 0) return frame;
    return this.numbers[frame + EARLIER];
  }

  #take(length: number): number {
    const at = this.#used;
    this.#used += length;
    if (this.#used > this.numbers.length) {
      const larger = new Int32Array(this.numbers.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    return at;
  }
}
