import { toUnits, WORLD_HEIGHT, WORLD_WIDTH } from './geometry.ts';
import type { GameState } from './layers.ts';
import {
  COYOTE_TICKS,
  FALL_SPEED,
  GRAVITY,
  JUMP_BUFFER_TICKS,
  JUMP_SPEED,
  POSES,
  RUN_SPEED,
} from './player.ts';

/** The player and the clear flag. Each number that a recorded piece keeps adds two bytes. */
export const PLAYER_BYTES = 34;

// The timeline stores equal deltas once, so motion is written in terms that change the same way
// on every tick. Running adds one to the strides in x and leaves the rest. Flight adds one to the
// steps of gravity in vy, and leaves the rest of vy and the top of the arc, which stands for y.
// These are byte offsets. Numbers are little-endian, and the spare bytes are zero.
const X_STRIDES = 0;
const X_REST = 2;
const VX = 4;
const VY_STEPS = 6;
const VY_REST = 7;
const ARC_TOP = 8;
const GROUNDED = 12;
const COYOTE = 13;
const JUMP_BUFFER = 14;
const FACING = 15;
const POSE = 16;
const DEAD = 17;
const CLEARED = 18;
const SPARE = 19;

const MAX_X = toUnits(WORLD_WIDTH);
const MAX_Y = toUnits(WORLD_HEIGHT);

export class ImpossibleStateError extends Error {
  override name = 'ImpossibleStateError';
}

/** Joins a `GameState` to the timeline. The bytes are canonical: equal states give equal bytes. */
export class GameStateCodec {
  readonly #state: GameState;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(state: GameState) {
    const numbers = state.pieces.flatMap((piece) => Object.keys(piece)).length;
    this.#state = state;
    this.#bytes = new Uint8Array(PLAYER_BYTES + 2 * numbers);
    this.#view = new DataView(this.#bytes.buffer);
  }

  encodeSnapshot(): Uint8Array {
    const { player, cleared, pieces } = this.#state;
    const view = this.#view;
    const strides = Math.floor(player.x / RUN_SPEED);
    const steps = Math.floor(player.vy / GRAVITY);
    view.setInt16(X_STRIDES, strides, true);
    view.setInt16(X_REST, player.x - strides * RUN_SPEED, true);
    view.setInt16(VX, player.vx, true);
    view.setInt8(VY_STEPS, steps);
    view.setUint8(VY_REST, player.vy - steps * GRAVITY);
    view.setInt32(ARC_TOP, player.y - dropAt(player.vy), true);
    view.setUint8(GROUNDED, Number(player.grounded));
    view.setUint8(COYOTE, player.coyote);
    view.setUint8(JUMP_BUFFER, player.jumpBuffer);
    view.setUint8(FACING, Number(player.facing < 0));
    view.setUint8(POSE, POSES.indexOf(player.pose));
    view.setUint8(DEAD, Number(player.dead));
    view.setUint8(CLEARED, Number(cleared));
    let offset = PLAYER_BYTES;
    for (const piece of pieces) {
      for (const field in piece) {
        view.setInt16(offset, piece[field], true);
        offset += 2;
      }
    }
    return this.#bytes;
  }

  /** Checks every value before it changes any, so a refused snapshot leaves the state whole. */
  restoreSnapshot(bytes: Uint8Array): void {
    if (bytes.length !== this.#bytes.length) {
      throw new ImpossibleStateError(
        `A snapshot has ${this.#bytes.length} bytes, not ${bytes.length}.`,
      );
    }
    for (let spare = SPARE; spare < PLAYER_BYTES; spare++) within('spare byte', bytes[spare], 0, 0);
    // Only now, since encoding relies on the spare bytes of this buffer being zero.
    this.#bytes.set(bytes);
    const view = this.#view;
    const xRest = within('rest of x', view.getInt16(X_REST, true), 0, RUN_SPEED - 1);
    const vyRest = within('rest of vy', bytes[VY_REST], 0, GRAVITY - 1);
    const x = within('x', view.getInt16(X_STRIDES, true) * RUN_SPEED + xRest, 0, MAX_X);
    const vx = within('vx', view.getInt16(VX, true), -RUN_SPEED, RUN_SPEED);
    const vy = within('vy', view.getInt8(VY_STEPS) * GRAVITY + vyRest, -JUMP_SPEED, FALL_SPEED);
    const y = within('y', view.getInt32(ARC_TOP, true) + dropAt(vy), 0, MAX_Y);
    const grounded = within('grounded', bytes[GROUNDED], 0, 1);
    const coyote = within('coyote', bytes[COYOTE], 0, COYOTE_TICKS);
    const jumpBuffer = within('jump buffer', bytes[JUMP_BUFFER], 0, JUMP_BUFFER_TICKS);
    const facingLeft = within('facing', bytes[FACING], 0, 1);
    const pose = within('pose', bytes[POSE], 0, POSES.length - 1);
    const dead = within('dead', bytes[DEAD], 0, 1);
    const cleared = within('cleared', bytes[CLEARED], 0, 1);

    const { player, pieces } = this.#state;
    player.x = x;
    player.y = y;
    player.vx = vx;
    player.vy = vy;
    player.grounded = grounded === 1;
    player.coyote = coyote;
    player.jumpBuffer = jumpBuffer;
    player.facing = facingLeft === 1 ? -1 : 1;
    player.pose = POSES[pose];
    player.dead = dead === 1;
    this.#state.cleared = cleared === 1;
    let offset = PLAYER_BYTES;
    for (const piece of pieces) {
      for (const field in piece) {
        piece[field] = view.getInt16(offset, true);
        offset += 2;
      }
    }
  }
}

/** How far below the top of its arc a body in free flight is, when it moves at `vy`. */
function dropAt(vy: number): number {
  // `| 0` turns a -0 into 0, which keeps y a small integer to the engine.
  return Math.floor((vy * (vy + GRAVITY)) / (2 * GRAVITY)) | 0;
}

function within(name: string, value: number, least: number, most: number): number {
  if (value < least || value > most) {
    throw new ImpossibleStateError(`A snapshot holds an impossible ${name}: ${value}.`);
  }
  return value;
}
