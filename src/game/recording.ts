import type { Hasher } from '../timeline/hasher.ts';
import { History } from '../timeline/history.ts';
import { GameStateCodec } from './codec.ts';
import type { Slot } from './fields.ts';
import { withIdCache } from './id-cache.ts';
import type { Past } from './step.ts';
import { Trail } from './trail.ts';
import type { World } from './world.ts';

/** Owns all that is kept about each frame, so the timeline and the trail cannot fall out of step. */
export class Recording implements Past {
  readonly codec: GameStateCodec;
  readonly history: History;
  readonly trail: Trail;
  readonly #world: World;
  readonly #marks: readonly (() => boolean)[];
  readonly #tapeSlots: readonly Slot[];
  /** The tapes that each frame names, in a ring like the trail's. */
  readonly #tapesNamed: Int32Array;

  /** Each of `marks` is asked of every new frame, and the trail remembers the answers. */
  constructor(world: World, capacity: number, hasher: Hasher, marks: readonly (() => boolean)[]) {
    this.#world = world;
    this.#marks = marks;
    this.codec = new GameStateCodec(world.state, world.size);
    this.history = new History(withIdCache(hasher), this.codec, capacity);
    this.trail = new Trail(capacity, world.player, marks.length, this.#readMarks());
    this.#tapeSlots = world.state.slots.filter(({ isTape }) => isTape);
    this.#tapesNamed = new Int32Array((capacity + 1) * this.#tapeSlots.length);
  }

  get frames(): number {
    return this.history.frames;
  }

  record(): void {
    this.history.record(this.codec);
    this.trail.push(this.#world.player, this.history.newestDeltaBytes, this.#readMarks());
    if (this.#world.hasEchoes) this.#noteTapes();
  }

  rewind(): void {
    if (this.history.rewind(this.codec)) this.trail.stepBack();
  }

  /** Entries of frames that were erased stay until overwritten, which only frees a tape later. */
  #noteTapes(): void {
    const { now, capacity } = this.trail;
    let entry = (now % (capacity + 1)) * this.#tapeSlots.length;
    for (const { state, name } of this.#tapeSlots) this.#tapesNamed[entry++] = state[name];
    if (this.#world.tapes.isDueForSweep) this.#world.tapes.sweep(this.#tapesNamed);
  }

  #readMarks(): number {
    let bits = 0;
    for (let mark = 0; mark < this.#marks.length; mark++)
      if (this.#marks[mark]()) bits |= 1 << mark;
    return bits;
  }
}
