import type { Slot } from './fields.ts';
import { toUnits, type Size } from './geometry.ts';
import type { GameState } from './layers.ts';
import {
  BOUNCE_SPEED,
  COYOTE_TICKS,
  FALL_SPEED,
  GRAVITY,
  JUMP_BUFFER_TICKS,
  POSES,
  RUN_SPEED,
} from './player.ts';

/** The player and the clear flag. The fields of recorded pieces follow. */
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

export class ImpossibleStateError extends Error {
  override name = 'ImpossibleStateError';
}

/** Joins a `GameState` to the timeline. The bytes are canonical: equal states give equal bytes. */
export class GameStateCodec {
  readonly #state: GameState;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #maxX: number;
  readonly #maxY: number;

  constructor(state: GameState, stage: Size) {
    this.#state = state;
    this.#maxX = toUnits(stage.width);
    // A fall out of the stage ends within a tick of leaving it, even on a sinking solid.
    this.#maxY = toUnits(stage.height) + 2 * FALL_SPEED;
    this.#bytes = new Uint8Array(state.slots.reduce((sum, at) => sum + bytesOf(at), PLAYER_BYTES));
    this.#view = new DataView(this.#bytes.buffer);
  }

  encodeSnapshot(): Uint8Array {
    const { player, cleared, slots } = this.#state;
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
    for (const slot of slots) {
      const size = bytesOf(slot);
      if (size === 2) view.setInt16(offset, slot.state[slot.name], true);
      else view.setInt32(offset, slot.state[slot.name], true);
      offset += size;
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
    const x = within('x', view.getInt16(X_STRIDES, true) * RUN_SPEED + xRest, 0, this.#maxX);
    const vx = within('vx', view.getInt16(VX, true), -RUN_SPEED, RUN_SPEED);
    const vy = within('vy', view.getInt8(VY_STEPS) * GRAVITY + vyRest, -BOUNCE_SPEED, FALL_SPEED);
    const y = within('y', view.getInt32(ARC_TOP, true) + dropAt(vy), 0, this.#maxY);
    const grounded = within('grounded', bytes[GROUNDED], 0, 1);
    const coyote = within('coyote', bytes[COYOTE], 0, COYOTE_TICKS);
    const jumpBuffer = within('jump buffer', bytes[JUMP_BUFFER], 0, JUMP_BUFFER_TICKS);
    const facingLeft = within('facing', bytes[FACING], 0, 1);
    const pose = within('pose', bytes[POSE], 0, POSES.length - 1);
    const dead = within('dead', bytes[DEAD], 0, 1);
    const cleared = within('cleared', bytes[CLEARED], 0, 1);
    const { player, slots } = this.#state;
    let offset = PLAYER_BYTES;
    for (const slot of slots) {
      within(slot.name, this.#read(slot, offset), slot.min, slot.max);
      offset += bytesOf(slot);
    }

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
    offset = PLAYER_BYTES;
    for (const slot of slots) {
      slot.state[slot.name] = this.#read(slot, offset);
      offset += bytesOf(slot);
    }
  }

  #read(slot: Slot, offset: number): number {
    const view = this.#view;
    return bytesOf(slot) === 2 ? view.getInt16(offset, true) : view.getInt32(offset, true);
  }
}

function bytesOf({ min, max }: Slot): 2 | 4 {
  return min >= -0x8000 && max < 0x8000 ? 2 : 4;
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
