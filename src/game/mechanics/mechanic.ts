import type { GameEvent } from '../events.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Player } from '../player.ts';
import type { Condition } from '../signals.ts';

/**
 * Which side of the snapshot's boundary a piece is on.
 * - `recorded` (pale): in the snapshot, so it rewinds.
 * - `fixed` (yellow): outside it, so it runs on during a rewind.
 * - `reactive` (purple): outside it too, and moved only by rewinding.
 */
export type Layer = 'recorded' | 'fixed' | 'reactive';

/** What a stage says about any piece. It never changes in play. */
export interface PieceBase {
  kind: string;
  rect: Rect;
  layer: Layer;
  /** The name of the signal that it sends. */
  output?: string;
  /** The signals that it answers to. */
  input?: Condition;
}

/** What changes about a piece: 16-bit integers, so that any piece can go in a snapshot. */
export type PieceState = Record<string, number>;

/** A piece in play. */
export interface Part<P extends PieceBase = PieceBase, S extends PieceState = PieceState> {
  readonly piece: P;
  readonly state: S;
  /** The state as the tick began, for views to interpolate from. */
  readonly before: S;
}

/** All that a mechanic can see and do beyond its own piece. */
export interface Surroundings {
  readonly player: Readonly<Player>;
  /** Where the player was as the tick began. */
  readonly playerBefore: Readonly<Point>;
  holds(condition: Condition): boolean;
  /** Everything that is solid now, less one piece's own shape. */
  solids(except?: Part): Rect[];
  emit(event: GameEvent): void;
  clearStage(): void;
  forceRewind(): void;
}

/** The rules of one kind of piece. Hooks are listed in the order that a tick calls them. */
export interface Mechanic<P extends PieceBase = PieceBase, S extends PieceState = PieceState> {
  start(piece: P): S;

  solid?(part: Part<P, S>): Rect | undefined;
  signal?(part: Part<P, S>): boolean;
  harms?(part: Part<P, S>, world: Surroundings): boolean;

  /** Forward ticks: the player has a velocity but has not moved. */
  beforeMove?(part: Part<P, S>, world: Surroundings): void;
  /** Forward ticks: the player has moved. */
  afterMove?(part: Part<P, S>, world: Surroundings): void;

  /** Rewind was pressed, whether or not there is a frame to go back to. */
  rewindPressed?(part: Part<P, S>, world: Surroundings): void;
  /** That press is about to restore its first frame. */
  rewindStarted?(part: Part<P, S>, world: Surroundings): void;
  frameRestored?(part: Part<P, S>, world: Surroundings): void;
  rewindReleased?(part: Part<P, S>, world: Surroundings): void;

  /** The piece's own motion, once a tick. Outside the snapshot it goes on during a rewind. */
  advance?(part: Part<P, S>, world: Surroundings): void;
  /** Signals may have changed. */
  follow?(part: Part<P, S>, world: Surroundings): void;
}

/** The hooks that a tick calls on every piece. */
export type Hook = Exclude<keyof Mechanic, 'start' | 'solid' | 'signal' | 'harms'>;
