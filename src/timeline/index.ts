import { loadHasher } from './hasher.ts';
import { History } from './history.ts';
import type { TimelineStats } from './history.ts';
import { idCache } from './id-cache.ts';
import type { SnapshotState } from './snapshot.ts';

export { CapacityError, DamagedHistoryError, SnapshotError, TimelineError } from './errors.ts';
export type { SnapshotState } from './snapshot.ts';

const withIdCache = idCache(64);

/** Records a state frame by frame, and steps it back again. */
export class Timeline {
  readonly #history: History;

  private constructor(history: History) {
    this.#history = history;
  }

  /** Starts from `state` as it is when the promise resolves, and keeps `capacity` frames. */
  static async create(state: SnapshotState, options: { capacity: number }): Promise<Timeline> {
    // Options left out by a JavaScript caller end in the error that names the capacity.
    return new Timeline(new History(withIdCache(await loadHasher()), state, options?.capacity));
  }

  /** Adds a frame. At capacity, the oldest is forgotten. */
  record(state: SnapshotState): void {
    this.#history.record(state);
  }

  /** Puts `state` back to before the newest frame and forgets that frame. False if none is left. */
  rewind(state: SnapshotState): boolean {
    return this.#history.rewind(state);
  }

  /** Takes constant time. */
  stats(): TimelineStats {
    return this.#history.stats();
  }
}
