import type { Hasher } from '../timeline/hasher.ts';
import { History } from '../timeline/history.ts';
import { idCache } from '../timeline/id-cache.ts';
import { GameStateCodec } from './codec.ts';
import type { Slot } from './fields.ts';
import type { Past } from './step.ts';
import { Trail } from './trail.ts';
import type { World } from './world.ts';

/** Play makes a few thousand distinct deltas. With their ids at hand, a tick seldom allocates. */
const withIdCache = idCache(4096);

/** Owns all that is kept about each frame, so the timeline and the trail cannot fall out of step. */
export class Recording implements Past {
  readonly codec: GameStateCodec;
  readonly history: History;
  readonly trail: Trail;
  readonly #world: World;
  readonly #marks: readonly (() => boolean)[];
  readonly #tapes: SlotHistory;
  readonly #tables: SlotHistory;

  /** Each of `marks` is asked of every new frame, and the trail remembers the answers. */
  constructor(world: World, capacity: number, hasher: Hasher, marks: readonly (() => boolean)[]) {
    this.#world = world;
    this.#marks = marks;
    this.codec = new GameStateCodec(world.state, world.size);
    this.history = new History(withIdCache(hasher), this.codec, capacity);
    this.trail = new Trail(capacity, world.player, marks.length, this.#readMarks());
    const { slots } = world.state;
    this.#tapes = new SlotHistory(
      slots.filter(({ isTape }) => isTape),
      capacity,
    );
    this.#tables = new SlotHistory(
      slots.filter(({ isTable }) => isTable),
      capacity,
    );
  }

  get frames(): number {
    return this.history.frames;
  }

  record(): void {
    this.history.record(this.codec);
    this.trail.push(this.#world.player, this.history.newestDeltaBytes, this.#readMarks());
    this.#tapes.note(this.trail);
    this.#tables.note(this.trail);
    if (this.#world.tapes.isDueForSweep) this.#world.tapes.sweep(this.#tapes.named);
  }

  rewind(): void {
    if (this.history.rewind(this.codec)) this.trail.stepBack();
  }

  /** Frees the tables that neither a frame nor the present names, once there are enough of them. */
  sweepTables(): void {
    const { tables, programs } = this.#world;
    if (!tables.isDueForSweep) return;
    tables.sweep([...this.#tables.named, ...programs.map(({ terminal }) => terminal.state.table)]);
  }

  #readMarks(): number {
    let bits = 0;
    for (let mark = 0; mark < this.#marks.length; mark++)
      if (this.#marks[mark]()) bits |= 1 << mark;
    return bits;
  }
}

/**
 * The tapes or tables that some slots name in each frame, in a ring like the trail's. An erased
 * frame's entries stay until overwritten, which only delays freeing what they name.
 */
class SlotHistory {
  readonly named: Int32Array;
  readonly #slots: readonly Slot[];

  constructor(slots: readonly Slot[], capacity: number) {
    this.#slots = slots;
    this.named = new Int32Array((capacity + 1) * slots.length);
  }

  note({ now, capacity }: Trail): void {
    if (this.#slots.length === 0) return;
    let entry = (now % (capacity + 1)) * this.#slots.length;
    for (const { state, name } of this.#slots) this.named[entry++] = state[name];
  }
}
