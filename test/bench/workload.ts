import type { SnapshotState } from '../../src/timeline/index.ts';

/** 20 seconds at 60 frames a second. */
export const CAPACITY = 1200;

/** A workload as a contender that keeps bytes sees it. */
export interface Simulation extends SnapshotState {
  step(frame: number): void;
}

/** The same workload as a contender that keeps plain objects sees it. */
export interface ImmutableModel<State extends object = object> {
  initial(): State;
  /** A new state that shares every part that did not change. */
  next(state: State, frame: number): State;
  /** Only for checking the result, and never timed. */
  encode(state: State): Uint8Array;
}

export interface Model<State extends object = object> extends ImmutableModel<State> {
  /** The change that `next` makes, made to a draft of `state`. */
  mutate(draft: State, state: State, frame: number): void;
}

export interface Workload {
  name: string;
  /** Memory is averaged over histories played for this range of frames. */
  frames: { least: number; most: number };
  targets?: { bytesPerFrame: number; speedOverLibraries: number };
  simulation(): Simulation;
  model(): Model;
  /** The model with its entities in chunks, so that a frame copies only those that it changes. */
  chunkedModel(): ImmutableModel;
}
