import { applyDelta, createDelta } from 'fossil-delta';
import { applyPatches, enablePatches, freeze, produceWithPatches } from 'immer';
import type { Patch } from 'immer';
import { temporal } from 'zundo';
import { createStore } from 'zustand/vanilla';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { Timeline } from '../../src/timeline/index.ts';
import { CAPACITY } from './workload.ts';
import type { ImmutableModel, Model, Simulation, Workload } from './workload.ts';

enablePatches();

/** A workload under way, with one contender keeping its history. */
export interface Recording {
  /** Updates the state and records it. Frames count up from 0. */
  play(frame: number): void;
  /** Goes back to just before `frame`, which is the newest. */
  rewind(frame: number): void;
  snapshot(): Uint8Array;
  /** What the program would hold if it kept no history. */
  liveState(): object;
  /** The contender's own account of its memory, if it gives one. */
  claimedBytes?(): number;
}

export interface Contender {
  name: string;
  start(workload: Workload): Recording | Promise<Recording>;
}

// These are classes because an object of closures would weigh a twentieth of a small history.

class ByteRecording {
  protected readonly state: Simulation;

  constructor(state: Simulation) {
    this.state = state;
  }

  snapshot() {
    return this.state.encodeSnapshot();
  }

  liveState() {
    return this.state;
  }
}

class TimelineRecording extends ByteRecording implements Recording {
  private readonly timeline: Timeline;

  constructor(state: Simulation, timeline: Timeline) {
    super(state);
    this.timeline = timeline;
  }

  play(frame: number) {
    this.state.step(frame);
    this.timeline.record(this.state);
  }

  rewind() {
    this.timeline.rewind(this.state);
  }

  claimedBytes() {
    return this.timeline.stats().retainedBytes;
  }
}

class RingRecording extends ByteRecording implements Recording {
  private readonly length = this.snapshot().length;
  /** Filled now, so that the first touch of each page is not timed. */
  private readonly ring = new Uint8Array(CAPACITY * this.length).fill(1);

  play(frame: number) {
    this.ring.set(this.state.encodeSnapshot(), (frame % CAPACITY) * this.length);
    this.state.step(frame);
  }

  rewind(frame: number) {
    const at = (frame % CAPACITY) * this.length;
    this.state.restoreSnapshot(this.ring.subarray(at, at + this.length));
  }
}

/** Keeps the delta from each frame back to the one before, and leaves its checksum on. */
class FossilRecording extends ByteRecording implements Recording {
  private newest: Uint8Array = this.snapshot().slice();
  private readonly deltas: Uint8Array[] = [];

  play(frame: number) {
    this.state.step(frame);
    const snapshot = this.state.encodeSnapshot();
    this.deltas[frame % CAPACITY] = createDelta(snapshot, this.newest);
    this.newest.set(snapshot);
  }

  rewind(frame: number) {
    this.newest = applyDelta(this.newest, this.deltas[frame % CAPACITY]);
    this.state.restoreSnapshot(this.newest);
  }
}

const PAGE_FRAMES = 60;

/** The same deltas, with each second of them in one array, since an array outweighs a delta. */
class PackedFossilRecording extends ByteRecording implements Recording {
  private newest: Uint8Array = this.snapshot().slice();
  private readonly pages: { bytes: Uint8Array; lengths: number[] }[] = [];
  private loose: Uint8Array[] = [];

  play(frame: number) {
    this.state.step(frame);
    const snapshot = this.state.encodeSnapshot();
    this.loose.push(createDelta(snapshot, this.newest));
    this.newest.set(snapshot);
    if (this.loose.length < PAGE_FRAMES) return;
    // Copied out of the Buffer, which may be a view of a pool.
    const bytes = new Uint8Array(Buffer.concat(this.loose));
    this.pages.push({ bytes, lengths: this.loose.splice(0).map(({ length }) => length) });
    if (this.pages.length > CAPACITY / PAGE_FRAMES) this.pages.shift();
  }

  rewind() {
    if (this.loose.length === 0) {
      const { bytes, lengths } = this.pages.pop()!;
      let end = 0;
      this.loose = lengths.map((length) => bytes.subarray(end, (end += length)));
    }
    this.newest = applyDelta(this.newest, this.loose.pop()!);
    this.state.restoreSnapshot(this.newest);
  }
}

class ZundoRecording implements Recording {
  private readonly model: ImmutableModel;
  private readonly store;

  constructor(model: ImmutableModel) {
    this.model = model;
    this.store = createStore(temporal(() => model.initial(), { limit: CAPACITY }));
  }

  play(frame: number) {
    this.store.setState(this.model.next(this.store.getState(), frame), true);
  }

  rewind() {
    this.store.temporal.getState().undo();
  }

  snapshot() {
    return this.model.encode(this.store.getState());
  }

  liveState() {
    return [this.model, this.store.getState()];
  }
}

/** Keeps only the inverse patches, and freezes its data in advance, as immer advises. */
class ImmerRecording implements Recording {
  private readonly model: Model;
  private readonly inverses: Patch[][] = [];
  private state: object;

  constructor(model: Model) {
    this.model = model;
    this.state = freeze(model.initial(), true);
  }

  play(frame: number) {
    const [next, , inverse] = produceWithPatches(this.state, (draft) => {
      this.model.mutate(draft, this.state, frame);
    });
    this.state = next;
    this.inverses[frame % CAPACITY] = inverse;
  }

  rewind(frame: number) {
    this.state = applyPatches(this.state, this.inverses[frame % CAPACITY]);
  }

  snapshot() {
    return this.model.encode(this.state);
  }

  liveState() {
    return [this.model, this.state];
  }
}

export const timeline: Contender = {
  name: 'timeline',
  async start(workload) {
    const state = workload.simulation();
    return new TimelineRecording(state, await Timeline.create(state, { capacity: CAPACITY }));
  },
};

/** A timeline looks for Node's native comparison when it is made. */
const timelineInBrowser: Contender = {
  name: 'timeline, as in a browser',
  async start(workload) {
    const { Buffer } = globalThis;
    await loadHasher();
    Object.assign(globalThis, { Buffer: undefined });
    const recording = await timeline.start(workload);
    Object.assign(globalThis, { Buffer });
    return recording;
  },
};

export const libraries: Contender[] = [
  { name: 'zundo', start: (workload) => new ZundoRecording(workload.model()) },
  { name: 'immer patches', start: (workload) => new ImmerRecording(workload.model()) },
  { name: 'fossil-delta', start: (workload) => new FossilRecording(workload.simulation()) },
];

/** The libraries again, with the data arranged to suit them. */
export const tunedLibraries: Contender[] = [
  { name: 'zundo, in chunks', start: (workload) => new ZundoRecording(workload.chunkedModel()) },
  {
    name: 'fossil-delta, packed',
    start: (workload) => new PackedFossilRecording(workload.simulation()),
  },
];

export const contenders: Contender[] = [
  timeline,
  timelineInBrowser,
  ...libraries,
  ...tunedLibraries,
  { name: 'ring of full copies', start: (workload) => new RingRecording(workload.simulation()) },
];
