import { floorPx, UNITS_PER_PX } from './geometry.ts';
import { POSES, type Player, type Pose } from './player.ts';

/** Positions are kept to an eighth of a px, which fits 16 bits on the largest stage. */
const STEPS_PER_PX = 8;

/**
 * A few bytes about each frame, for drawing the history and for a stage's conditions. Nothing is
 * restored from it. Frames are numbered from the start of the run, and `oldest` to `furthest` can
 * be read.
 */
export class Trail {
  /** The furthest frame that a rewind can reach. */
  oldest = 0;
  now = 0;
  /** Ahead of `now` only until play resumes: the frames between are the erased future. */
  furthest = 0;
  /** The frame in which the crystal lit. It stays, even when that frame is erased. */
  crystalFrame: number | undefined;

  readonly capacity: number;
  readonly #x: Uint16Array;
  readonly #y: Uint16Array;
  readonly #stance: Uint8Array;
  readonly #deltaBytes: Uint8Array;
  /** For each frame and each mark: how many frames back the last frame with that mark lies. */
  readonly #ages: Uint16Array;
  readonly #markCount: number;

  /** A frame's `marks` have a bit for each of `markCount` things that may be true of it. */
  constructor(capacity: number, player: Player, markCount: number, marks: number) {
    this.capacity = capacity;
    this.#x = new Uint16Array(capacity + 1);
    this.#y = new Uint16Array(capacity + 1);
    this.#stance = new Uint8Array(capacity + 1);
    this.#deltaBytes = new Uint8Array(capacity + 1);
    this.#markCount = markCount;
    this.#ages = new Uint16Array((capacity + 1) * markCount).fill(capacity + 1);
    this.#write(player, 0, marks);
  }

  push(player: Player, deltaBytes: number, marks: number): void {
    this.furthest = ++this.now;
    this.oldest = Math.max(this.oldest, this.now - this.capacity);
    this.#write(player, deltaBytes, marks);
  }

  stepBack(): void {
    this.now--;
  }

  /** The left of the player's box, in px. */
  x(frame: number): number {
    return this.#x[this.#slot(frame)] / STEPS_PER_PX;
  }

  /** The top of the player's box, in px. */
  y(frame: number): number {
    return this.#y[this.#slot(frame)] / STEPS_PER_PX;
  }

  pose(frame: number): Pose {
    return POSES[this.#stance[this.#slot(frame)] >> 1];
  }

  facing(frame: number): 1 | -1 {
    return this.#stance[this.#slot(frame)] & 1 ? -1 : 1;
  }

  /** The size of the delta that led to this frame. */
  deltaBytes(frame: number): number {
    return this.#deltaBytes[this.#slot(frame)];
  }

  /** The newest frame up to now that has a mark. It is before `oldest` if none that is held does. */
  lastMarked(mark: number): number {
    return this.now - this.#ages[this.#slot(this.now) * this.#markCount + mark];
  }

  /** Where a frame lives in a ring of `capacity + 1` entries. */
  #slot(frame: number): number {
    return frame % (this.capacity + 1);
  }

  #write(player: Player, deltaBytes: number, marks: number): void {
    const slot = this.#slot(this.now);
    this.#x[slot] = floorPx(player.x * STEPS_PER_PX + UNITS_PER_PX / 2);
    this.#y[slot] = floorPx(player.y * STEPS_PER_PX + UNITS_PER_PX / 2);
    this.#stance[slot] = (POSES.indexOf(player.pose) << 1) | Number(player.facing < 0);
    this.#deltaBytes[slot] = Math.min(deltaBytes, 255);
    const count = this.#markCount;
    const before = slot === 0 ? this.capacity : slot - 1;
    for (let mark = 0; mark < count; mark++) {
      const older = Math.min(this.#ages[before * count + mark] + 1, this.capacity + 1);
      this.#ages[slot * count + mark] = (marks >> mark) & 1 ? 0 : older;
    }
  }
}
