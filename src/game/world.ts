import { Body } from './body.ts';
import { callsOf, type Call, type Calls } from './calls.ts';
import { firstTouched } from './collision.ts';
import { EventList, type GameEvent, type Refusal } from './events.ts';
import type { Slot } from './fields.ts';
import { toUnits, type Point, type Rect, type Size } from './geometry.ts';
import type { FixedPointState, GameState } from './layers.ts';
import { compile, type Test } from './logic.ts';
import type { Kind, PieceOf, SpecOf } from './mechanics/index.ts';
import type { Hook, Mechanic, Surroundings } from './mechanics/mechanic.ts';
import { createPieces, mechanicOf, slotsOf, solidOf, type LivePiece } from './pieces.ts';
import { bounce, spawnPlayer, type Player } from './player.ts';
import { Program } from './program.ts';
import { RUNNER_BOX, touches } from './runner-box.ts';
import { inSignalOrder, type Input } from './signals.ts';
import { Solids, terrain, wallsOf } from './solids.ts';
import { BodyIndex, StaticIndex } from './spatial-index.ts';
import { Tables } from './tables.ts';
import { Tapes } from './tapes.ts';

/** Where things stand at the start. It has no id, so no rule can ask which stage it is in. */
export interface Layout {
  size: Size;
  spawn: Point;
  solids: readonly Rect[];
  pieces: readonly SpecOf[];
}

/** The present moment of a stage, in its two layers. It knows nothing of history. */
export class World implements Surroundings {
  readonly size: Size;
  readonly state: GameState;
  readonly fixed: FixedPointState;
  readonly player: Player;
  readonly runner: Body;
  /** In stage order. */
  readonly pieces: readonly LivePiece[];
  readonly bodies: readonly Body[];
  readonly runners: readonly Body[];
  readonly solids: Solids;
  readonly bodyIndex: BodyIndex;
  readonly posts: StaticIndex<Rect>;
  readonly levers: Surroundings['levers'];
  /** In use only on a stage that can have echoes. */
  readonly tapes = new Tapes();
  readonly tables = new Tables();
  /** One for each function terminal. */
  readonly programs: readonly Program[];
  readonly seed: number;
  /** For each function of a mechanic, the pieces that have it, senders before their readers. */
  readonly calls: Calls;
  isRewinding = false;
  /** Only views read a piece's `before`, so ticks that nobody sees can skip keeping it. */
  isWatched = true;
  /** The latest refusal, and `ticksPlayed` at that time. No rule reads it. */
  readonly refusal: { reason?: Refusal; tick: number } = { reason: undefined, tick: 0 };

  /** The piece behind each body, by its number. No body is 0, and 1 is the player. */
  readonly #owners: readonly (LivePiece | undefined)[];
  readonly #moveSensors: StaticIndex<Call<'bodyMoved'>>;
  readonly #senders = new Map<string | undefined, LivePiece>();
  readonly #tests = new Map<Input, Test>();
  readonly #named = new Map<string | undefined, LivePiece>();
  readonly #kinds = new Map<Kind, LivePiece[]>();
  readonly #noEvents = new EventList();
  #events = this.#noEvents;

  constructor(layout: Layout, seed = 0) {
    const { size } = layout;
    const player = spawnPlayer(layout.spawn);
    const runner = runnerBody(player);
    const pieces = createPieces(layout.pieces, runner.number + 1);
    const having = (name: keyof Mechanic): LivePiece[] =>
      pieces.filter(({ mechanic }) => mechanic[name]);

    for (const piece of pieces) {
      this.#senders.set(piece.spec.output, piece);
      this.#named.set(piece.spec.id, piece);
      this.#kinds.set(piece.spec.kind, piece.kin);
    }
    this.size = size;
    this.seed = seed;
    this.programs = this.piecesOf('function').map((piece) => new Program(piece, this.tables));
    this.player = player;
    this.runner = runner;
    this.pieces = pieces;
    this.bodies = [runner, ...having('role').map(({ body }) => body)];
    this.runners = [runner, ...having('run').map(({ body }) => body)];
    this.#owners = [undefined, undefined, ...having('role')];
    this.levers = having('isLever') as readonly unknown[] as Surroundings['levers'];
    this.posts = new StaticIndex(
      size,
      having('turnsWalkers').map(({ spec }) => spec.rect),
      (post) => post,
    );
    this.bodyIndex = new BodyIndex(size, this.bodies);
    this.solids = new Solids(size, [
      ...[...wallsOf(size), ...layout.solids].map(terrain),
      ...having('solid').map(solidOf),
    ]);
    const slotsIn = (side: 'recordedSlots' | 'fixedSlots'): Slot[] => [
      ...pieces
        .filter(({ isRecorded }) => isRecorded === (side === 'recordedSlots'))
        .flatMap(slotsOf),
      ...(this.hasEchoes ? this.tapes[side] : []),
      ...this.programs.flatMap(({ args }) => args.flatMap((arg) => arg[side])),
    ];
    this.state = {
      player,
      cleared: false,
      slots: slotsIn('recordedSlots'),
    };
    this.fixed = {
      ticksPlayed: 0,
      framesRewound: 0,
      rewindPress: 'none',
      rewindForced: false,
      slots: slotsIn('fixedSlots'),
    };
    const order = inSignalOrder(layout.pieces, ({ kind }) => !mechanicOf(kind).isRelay);
    this.calls = callsOf(order.map((spec) => pieces[layout.pieces.indexOf(spec)]));
    this.#moveSensors = new StaticIndex(size, this.calls.bodyMoved, ({ piece }) => piece.spec.rect);

    this.react();
    this.beginTick();
    this.rememberBefore();
  }

  /** What has happened since `beginTick`, each kind once. */
  get events(): readonly GameEvent[] {
    return this.#events.events;
  }

  get hasEchoes(): boolean {
    return this.runners.length > 1;
  }

  beginTick(): void {
    this.#events = this.#noEvents;
    this.bodyIndex.isStale = true;
    for (const body of this.bodies) {
      body.forgetMove();
      body.hasLeapt = false;
    }
  }

  rememberBefore(): void {
    if (this.isWatched) for (const piece of this.pieces) Object.assign(piece.before, piece.state);
  }

  /** Most lists are empty, and unlike `for…of`, this loop is small enough for V8 to inline. */
  call(calls: readonly Call<Hook>[]): void {
    for (let index = 0; index < calls.length; index++) {
      const { piece, act } = calls[index];
      if (!this.isBeingRewound(piece)) act(piece, this);
    }
  }

  /** Brings sensors, functions and signals up to date: as a stage starts, and after each move. */
  react(): void {
    this.bodyIndex.isStale = true;
    this.call(this.calls.sense);
    if (this.programs.length > 0) this.#askPrograms();
    this.call(this.calls.settle);
    this.call(this.calls.aim);
  }

  isPlayerInSolid(): boolean {
    // Terrain never moves, and no move ends inside it.
    const calls = this.calls.solid;
    for (let index = 0; index < calls.length; index++) {
      const solid = calls[index].act(calls[index].piece);
      if (solid && touches(this.player, solid)) return true;
    }
    return false;
  }

  piecesOf<K extends Kind>(kind: K): readonly PieceOf<K>[] {
    // Each state was made from the fields of that kind, which the compiler cannot follow.
    return (this.#kinds.get(kind) ?? NO_PIECES) as readonly unknown[] as PieceOf<K>[];
  }

  pieceNamed(id: string): LivePiece | undefined {
    return this.#named.get(id);
  }

  programNamed(name: string): Program | undefined {
    for (const program of this.programs) if (program.terminal.spec.name === name) return program;
    return undefined;
  }

  /** Nothing, for the player's body. */
  ownerOf(body: Body): LivePiece | undefined {
    return this.#owners[body.number];
  }

  isBeingRewound(subject: { readonly isRecorded: boolean }): boolean {
    return this.isRewinding && subject.isRecorded;
  }

  holds(input: Input): boolean {
    return (this.#tests.get(input) ?? this.testOf(input))();
  }

  testOf(input: Input): Test {
    const test = compile(input, (signal) => signalTest(this.#senders.get(signal)));
    this.#tests.set(input, test);
    return test;
  }

  push(runner: Player): void {
    for (const { piece, act } of this.calls.pushed) act(piece, runner, this);
  }

  reportMove(body: Body): void {
    for (const { piece, act } of this.#moveSensors.nearBody(body)) {
      if (!this.isBeingRewound(piece)) act(piece, body, this);
    }
  }

  offerKey(holder: Body): boolean {
    for (const { piece, act } of this.calls.takeKey) {
      if (!this.isBeingRewound(piece) && act(piece, holder, this)) return true;
    }
    return false;
  }

  emptyHand(holder: Body): void {
    for (const body of this.bodies) {
      const item = body.holder() === holder.number ? this.ownerOf(body) : undefined;
      item?.mechanic.drop?.(item, this);
    }
  }

  bounce(runner: Body): void {
    const echo = this.ownerOf(runner);
    if (echo) echo.mechanic.bounce?.(echo);
    else bounce(this.player);
  }

  leap(dx: number, dy: number): boolean {
    const { player, runner, size } = this;
    player.x += dx;
    player.y += dy;
    // The walls are thicker than a runner can stick out of a piece, but the bottom is open.
    if (player.y >= toUnits(size.height) || firstTouched(player, this.solids.around(player))) {
      player.x -= dx;
      player.y -= dy;
      return false;
    }
    runner.hasLeapt = true;
    this.refusal.reason = undefined;
    this.reportMove(runner);
    runner.forgetMove();
    return true;
  }

  refuse(reason: Refusal): void {
    this.refusal.reason = reason;
    this.refusal.tick = this.fixed.ticksPlayed;
    this.emit('refused');
  }

  emit(event: GameEvent): void {
    this.#events = this.#events.with(event);
  }

  clearStage(): void {
    this.state.cleared = true;
    this.emit('clear');
  }

  forceRewind(): void {
    this.fixed.rewindForced = true;
  }

  #askPrograms(): void {
    for (const program of this.programs) program.readSignals(this);
    this.call(this.calls.ask);
  }
}

const NO_PIECES: readonly LivePiece[] = [];

function runnerBody(player: Player): Body {
  return new Body(1, {
    position: player,
    step: 1,
    box: RUNNER_BOX,
    isRecorded: true,
    role: () => 'runner',
    holder: () => 0,
  });
}

function signalTest(sender: LivePiece | undefined): Test {
  return () => sender?.mechanic.signal?.(sender) ?? false;
}
