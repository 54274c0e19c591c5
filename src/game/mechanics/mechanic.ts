import type * as v from 'valibot';
import type { Body, Role } from '../body.ts';
import type { GameEvent, Refusal } from '../events.ts';
import type { Field, PieceState } from '../fields.ts';
import type { Rect, Size } from '../geometry.ts';
import type { Player } from '../player.ts';
import type { Input, Wired } from '../signals.ts';
import type { Solids } from '../solids.ts';
import type { BodyIndex, StaticIndex } from '../spatial-index.ts';
import type { Tapes } from '../tapes.ts';

/**
 * Which side of the snapshot's boundary a piece is on.
 * - `recorded` (pale): in the snapshot, so it rewinds.
 * - `fixed` (yellow): outside it, so it runs on during a rewind.
 * - `reactive` (purple): outside it too, and moved only by rewinding.
 */
export type Layer = 'recorded' | 'fixed' | 'reactive';

export const PALE_OR_YELLOW: readonly Layer[] = ['recorded', 'fixed'];

/** What a stage file says about any piece. It never changes in play. */
export interface BaseSpec extends Wired {
  kind: string;
  rect: Rect;
  layer: Layer;
  /** What the stage's conditions call it. */
  id?: string;
}

/** A piece in play. */
export interface Piece<Spec extends BaseSpec = BaseSpec, State extends PieceState = PieceState> {
  readonly spec: Spec;
  readonly state: State;
  /** The state as the tick began, for views to interpolate from. */
  readonly before: State;
  /** For a piece that moves: its mechanic writes its shape here, so that none is allocated. */
  readonly box: Rect;
  /** For a piece with no `role` it is never in the stage. */
  readonly body: Body;
  /** Every piece of this kind in stage order, this one included. */
  readonly kin: readonly Piece<Spec, State>[];
}

/** A function terminal's code, as the pieces that call it see it. */
interface Callable {
  rowFor(caller: Layer): number;
  resultAt(row: number): number;
}

/** All that a mechanic can see and do beyond its own piece. */
export interface Surroundings {
  readonly size: Size;
  readonly solids: Solids;
  readonly bodyIndex: BodyIndex;
  /** The areas of the pieces that have `turnsWalkers`. */
  readonly posts: StaticIndex<Rect>;
  readonly levers: readonly Piece<BaseSpec, { on: number }>[];
  readonly tapes: Tapes;
  readonly player: Player;
  /** The player's body. */
  readonly runner: Body;
  /** In the order of their numbers: the runner, then pieces in stage order. */
  readonly bodies: readonly Body[];
  /** The player's body, and those that echoes have while they are there. */
  readonly runners: readonly Body[];
  readonly isRewinding: boolean;
  /** The attempt's seed, for pieces that need a random value. */
  readonly seed: number;
  /** True of a recorded body or piece during a rewind, when it neither acts nor is sensed. */
  isBeingRewound(subject: { readonly isRecorded: boolean }): boolean;
  holds(input: Input): boolean;
  programNamed(name: string): Callable | undefined;
  /** Lets a runner who has a velocity push what is in its way. */
  push(runner: Player): void;
  /** Tells the sensors that a body has moved by itself. */
  reportMove(body: Body): void;
  /** Offers a body's key to each lock, and says whether one took it. */
  offerKey(holder: Body): boolean;
  /** Has a body drop whatever it holds. */
  emptyHand(holder: Body): void;
  /** Throws a runner up off what it has stomped. */
  bounce(runner: Body): void;
  /** Moves the player at once, by so many units, unless there is no room. Says whether it did. */
  leap(dx: number, dy: number): boolean;
  refuse(reason: Refusal): void;
  emit(event: GameEvent): void;
  clearStage(): void;
  forceRewind(): void;
}

/** In the order that a tick calls them. In a rewind, none is called for a recorded piece. */
export interface Hooks<P> {
  /** Rewind was pressed, whether or not there is a frame to go back to. */
  rewindPressed?(piece: P, world: Surroundings): void;
  /** That press is about to restore its first frame. */
  rewindStarted?(piece: P, world: Surroundings): void;
  frameRestored?(piece: P, world: Surroundings): void;
  /** Play is about to go forward again. */
  rewindReleased?(piece: P, world: Surroundings): void;

  /** Forward ticks: no runner has moved yet. */
  beforeMove?(piece: P, world: Surroundings): void;
  /** Forward ticks: the runners have moved, and the player may be sent somewhere else. */
  relocate?(piece: P, world: Surroundings): void;
  /** Forward ticks: the player is where this tick leaves them. */
  afterMove?(piece: P, world: Surroundings): void;

  /** Clocks and machinery. From here on, hooks are called on rewinding ticks too. */
  advance?(piece: P, world: Surroundings): void;
  moveBody?(piece: P, world: Surroundings): void;
  /** What can be held moves after whatever can hold it. */
  moveItem?(piece: P, world: Surroundings): void;
  /** Everything has moved. This hook and the next three are also called as a stage starts. */
  sense?(piece: P, world: Surroundings): void;
  /** Reads a function's table. Signal arguments are read once, before any piece asks. */
  ask?(piece: P, world: Surroundings): void;
  /** Follows the signals, senders first. */
  settle?(piece: P, world: Surroundings): void;
  /** Last of all, for what depends on where the solids have ended up, such as a beam. */
  aim?(piece: P, world: Surroundings): void;
}

export type Hook = keyof Hooks<unknown>;

/** The rules of one kind of piece. */
export interface Mechanic<
  Spec extends BaseSpec = BaseSpec,
  State extends PieceState = PieceState,
> extends Hooks<Piece<Spec, State>> {
  readonly layers: readonly Layer[];
  /** The keys that it takes in a stage file, beyond those of every piece. */
  readonly options: v.ObjectEntries;
  readonly fields: Readonly<Record<keyof State, Field>>;
  /** In px, for a kind that comes in one size. */
  readonly size?: Size;
  /** Its output follows its input at once, so a loop of such pieces could never settle. */
  readonly isRelay?: boolean;
  readonly turnsWalkers?: boolean;
  /** Cells count it and patches flip it, by its field `on`. */
  readonly isLever?: boolean;
  /** How many a stage may have. */
  readonly most?: number;

  /** The fields that do not start at 0. */
  start?(spec: Spec): Partial<State>;

  solid?(piece: Piece<Spec, State>): Rect | undefined;
  /** All that its solid can ever cover, if that is more than its `rect`. */
  reach?(spec: Spec): Rect;
  signal?(piece: Piece<Spec, State>): boolean;
  harms?(piece: Piece<Spec, State>, runner: Body): boolean;

  /** Makes the piece a body, at its fields `x` and `y`. */
  role?(piece: Piece<Spec, State>): Role | undefined;
  /** The number of the body that holds it, or 0. */
  holder?(piece: Piece<Spec, State>): number;
  drop?(piece: Piece<Spec, State>, world: Surroundings): void;
  /** Makes its body a runner, with `x` and `y` in units, and moves it on forward ticks. */
  run?(piece: Piece<Spec, State>, world: Surroundings): void;
  bounce?(piece: Piece<Spec, State>): void;
  kill?(piece: Piece<Spec, State>, world: Surroundings): void;

  /** A runner has a velocity, and is about to move. */
  pushed?(piece: Piece<Spec, State>, runner: Player, world: Surroundings): void;
  /** A body that is alive has taken a step. */
  bodyMoved?(piece: Piece<Spec, State>, body: Body, world: Surroundings): void;
  /** Says whether it takes the key that a body holds. */
  takeKey?(piece: Piece<Spec, State>, holder: Body, world: Surroundings): boolean;
  /** Says whether a body is to be left out of the frame about to be restored. */
  pins?(piece: Piece<Spec, State>, body: Body, world: Surroundings): boolean;
}

export type SpecWith<Options extends v.ObjectEntries> = BaseSpec &
  v.InferOutput<v.ObjectSchema<Options, undefined>>;

export type StateWith<Fields> = { -readonly [Name in keyof Fields]: number };

export type PieceWith<Options extends v.ObjectEntries, Fields> = Piece<
  SpecWith<Options>,
  StateWith<Fields>
>;

type Defined<Options extends v.ObjectEntries, Fields> = Mechanic<
  SpecWith<Options>,
  StateWith<Fields>
> & { options: Options; fields: Fields };

/** Types a mechanic's spec from its `options`, and its state from its `fields`. */
export function defineMechanic<
  Options extends v.ObjectEntries,
  Fields extends Record<string, Field>,
>(mechanic: Defined<Options, Fields>): Defined<Options, Fields> {
  return mechanic;
}
