import { toUnits, WORLD_HEIGHT, WORLD_WIDTH } from './geometry.ts';
import type { GameState } from './layers.ts';
import {
  COYOTE_TICKS,
  FALL_SPEED,
  JUMP_BUFFER_TICKS,
  JUMP_SPEED,
  POSES,
  RUN_SPEED,
} from './player.ts';

/** The player and the clear flag. Each number that a recorded piece keeps adds two bytes. */
export const PLAYER_BYTES = 34;

// Byte offsets. Numbers are little-endian, and the spare bytes are zero.
const X = 0;
const Y = 4;
const VX = 8;
const VY = 12;
const GROUNDED = 16;
const COYOTE = 17;
const JUMP_BUFFER = 18;
const FACING = 19;
const POSE = 20;
const DEAD = 21;
const CLEARED = 22;
const SPARE = 23;

export class SnapshotError extends Error {
  override name = 'SnapshotError';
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
    view.setInt32(X, player.x, true);
    view.setInt32(Y, player.y, true);
    view.setInt32(VX, player.vx, true);
    view.setInt32(VY, player.vy, true);
    view.setUint8(GROUNDED, Number(player.grounded));
    view.setUint8(COYOTE, player.coyote);
    view.setUint8(JUMP_BUFFER, player.jumpBuffer);
    view.setUint8(FACING, Number(player.facing < 0));
    view.setUint8(POSE, POSES.indexOf(player.pose));
    view.setUint8(DEAD, Number(player.dead));
    view.setUint8(CLEARED, Number(cleared));
    this.#bytes.fill(0, SPARE, PLAYER_BYTES);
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
      throw new SnapshotError(`A snapshot has ${this.#bytes.length} bytes, not ${bytes.length}.`);
    }
    this.#bytes.set(bytes);
    const view = this.#view;
    const x = within('x', view.getInt32(X, true), 0, toUnits(WORLD_WIDTH));
    const y = within('y', view.getInt32(Y, true), 0, toUnits(WORLD_HEIGHT));
    const vx = within('vx', view.getInt32(VX, true), -RUN_SPEED, RUN_SPEED);
    const vy = within('vy', view.getInt32(VY, true), -JUMP_SPEED, FALL_SPEED);
    const grounded = within('grounded', bytes[GROUNDED], 0, 1);
    const coyote = within('coyote', bytes[COYOTE], 0, COYOTE_TICKS);
    const jumpBuffer = within('jump buffer', bytes[JUMP_BUFFER], 0, JUMP_BUFFER_TICKS);
    const facingLeft = within('facing', bytes[FACING], 0, 1);
    const pose = within('pose', bytes[POSE], 0, POSES.length - 1);
    const dead = within('dead', bytes[DEAD], 0, 1);
    const cleared = within('cleared', bytes[CLEARED], 0, 1);
    for (let spare = SPARE; spare < PLAYER_BYTES; spare++) within('spare byte', bytes[spare], 0, 0);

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

function within(name: string, value: number, least: number, most: number): number {
  if (value < least || value > most) {
    throw new SnapshotError(`A snapshot holds an impossible ${name}: ${value}.`);
  }
  return value;
}
