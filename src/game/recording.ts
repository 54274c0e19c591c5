import type { Hasher } from '../timeline/hasher.ts';
import { History } from '../timeline/history.ts';
import { GameStateCodec } from './codec.ts';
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

  /** Each of `marks` is asked of every new frame, and the trail remembers the answers. */
  constructor(world: World, capacity: number, hasher: Hasher, marks: readonly (() => boolean)[]) {
    this.#world = world;
    this.#marks = marks;
    this.codec = new GameStateCodec(world.state, world.size);
    this.history = new History(hasher, this.codec, capacity);
    this.trail = new Trail(capacity, world.player, marks.length, this.#readMarks());
  }

  get frames(): number {
    return this.history.frames;
  }

  record(): void {
    this.history.record(this.codec);
    this.trail.push(this.#world.player, this.history.newestDeltaBytes, this.#readMarks());
  }

  rewind(): void {
    if (this.history.rewind(this.codec)) this.trail.stepBack();
  }

  #readMarks(): number {
    let bits = 0;
    for (let mark = 0; mark < this.#marks.length; mark++)
      if (this.#marks[mark]()) bits |= 1 << mark;
    return bits;
  }
}
