import { touches } from './body.ts';
import type { Controls } from './controls.ts';
import type { GameEvent } from './events.ts';
import { rect, WORLD_HEIGHT, WORLD_WIDTH, type Point, type Rect } from './geometry.ts';
import type { FixedPointState, GameState } from './layers.ts';
import { MECHANICS, type Kind, type PartOf, type Piece } from './mechanics/index.ts';
import type { Hook, Mechanic, Part, Surroundings } from './mechanics/mechanic.ts';
import { move, spawnPlayer, steer, type Player } from './player.ts';
import { evaluate, type Condition } from './signals.ts';

/** Where things stand at the start. It has no id, so no rule can ask which stage it is in. */
export interface Layout {
  spawn: Point;
  solids: readonly Rect[];
  /** Each step of a tick visits them in this order. */
  pieces: readonly Piece[];
}

const WALL = 100;
const WALLS = [
  rect(-WALL, 0, WALL, WORLD_HEIGHT),
  rect(WORLD_WIDTH, 0, WALL, WORLD_HEIGHT),
  rect(-WALL, -WALL, WORLD_WIDTH + 2 * WALL, WALL),
];

interface Placed extends Part<Piece> {
  readonly mechanic: Mechanic;
}

/** The present moment of a stage, in its two layers. It knows nothing of history. */
export class World implements Surroundings {
  readonly state: GameState;
  readonly fixed: FixedPointState;
  readonly parts: readonly Placed[];
  readonly playerBefore: Point;
  /** What has happened since `beginTick`, each kind once. */
  readonly events: GameEvent[] = [];
  readonly #terrain: readonly Rect[];

  constructor(layout: Layout) {
    this.parts = layout.pieces.map(place);
    this.#terrain = [...WALLS, ...layout.solids];
    this.state = {
      player: spawnPlayer(layout.spawn),
      cleared: false,
      pieces: this.parts.filter(isRecorded).map((part) => part.state),
    };
    this.fixed = {
      ticksPlayed: 0,
      framesRewound: 0,
      rewindForced: false,
      pieces: this.parts.filter((part) => !isRecorded(part)).map((part) => part.state),
    };
    this.playerBefore = { x: 0, y: 0 };
    this.call('follow');
    this.beginTick();
  }

  get player(): Player {
    return this.state.player;
  }

  beginTick(): void {
    this.events.length = 0;
    this.playerBefore.x = this.player.x;
    this.playerBefore.y = this.player.y;
    for (const part of this.parts) Object.assign(part.before, part.state);
  }

  stepForward(controls: Controls): void {
    const { player } = this;
    if (steer(player, controls)) this.emit('jump');
    this.call('beforeMove');
    move(player, this.solids());
    if (player.pose === 'land') this.emit('land');
    this.call('afterMove');
    this.call('advance');
    this.call('follow');
    if (!this.state.cleared && this.parts.some((part) => this.#harms(part))) {
      player.dead = true;
      this.emit('death');
    }
  }

  /** What is outside the snapshot goes on forward while the rest goes back. */
  stepUnrecorded(): void {
    const outside = this.parts.filter((part) => !isRecorded(part));
    this.call('advance', outside);
    this.call('follow', outside);
  }

  call(hook: Hook, parts: readonly Placed[] = this.parts): void {
    for (const part of parts) part.mechanic[hook]?.(part, this);
  }

  isPlayerInSolid(): boolean {
    return this.solids().some((solid) => touches(this.player, solid));
  }

  /** Whether the player is inside a solid or a hazard that no rewind will take away. */
  isPlayerInFixedPiece(): boolean {
    return this.parts.some((part) => {
      if (part.piece.layer !== 'fixed') return false;
      const solid = part.mechanic.solid?.(part);
      return (solid !== undefined && touches(this.player, solid)) || this.#harms(part);
    });
  }

  partsOf<K extends Kind>(kind: K): PartOf<K>[] {
    // `place` took each state from the mechanic of that kind, which the compiler cannot follow.
    return this.parts.filter((part) => part.piece.kind === kind) as Part[] as PartOf<K>[];
  }

  holds(condition: Condition): boolean {
    return evaluate(condition, this.#isOn);
  }

  solids(except?: Part): Rect[] {
    const solids = [...this.#terrain];
    for (const part of this.parts) {
      const solid = part === except ? undefined : part.mechanic.solid?.(part);
      if (solid) solids.push(solid);
    }
    return solids;
  }

  emit(event: GameEvent): void {
    if (!this.events.includes(event)) this.events.push(event);
  }

  clearStage(): void {
    this.state.cleared = true;
    this.emit('clear');
  }

  forceRewind(): void {
    this.fixed.rewindForced = true;
  }

  #harms(part: Placed): boolean {
    return part.mechanic.harms?.(part, this) ?? false;
  }

  readonly #isOn = (signal: string): boolean => {
    for (const part of this.parts) {
      if (part.piece.output === signal) return part.mechanic.signal?.(part) ?? false;
    }
    throw new Error(`No piece sends the signal "${signal}".`);
  };
}

function place(piece: Piece): Placed {
  const mechanic: Mechanic = MECHANICS[piece.kind];
  return { piece, mechanic, state: mechanic.start(piece), before: mechanic.start(piece) };
}

function isRecorded(part: Part): boolean {
  return part.piece.layer === 'recorded';
}
