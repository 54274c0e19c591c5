// Cheap copies of a world's two layers, as whole numbers, for the solver. Nothing is checked here:
// bytes that have been stored go through the codec.
import type { Slot } from './fields.ts';
import { REWIND_PRESSES } from './layers.ts';
import { POSES } from './player.ts';
import type { World } from './world.ts';

const RECORDED_HEAD = 5;
const FIXED_HEAD = 3;

/** How many numbers `saveRecorded` writes. */
export function recordedLength({ state }: World): number {
  return RECORDED_HEAD + state.slots.length;
}

export function saveRecorded({ state, player }: World, into: Int32Array, at: number): void {
  into[at] = player.x;
  into[at + 1] = player.y;
  into[at + 2] = player.vx;
  into[at + 3] = player.vy;
  into[at + 4] =
    (player.coyote << 12) |
    (player.jumpBuffer << 8) |
    (POSES.indexOf(player.pose) << 4) |
    (Number(player.facing < 0) << 3) |
    (Number(player.grounded) << 2) |
    (Number(player.dead) << 1) |
    Number(state.cleared);
  saveSlots(state.slots, into, at + RECORDED_HEAD);
}

export function loadRecorded({ state, player }: World, from: Int32Array, at: number): void {
  const flags = from[at + 4];
  player.x = from[at];
  player.y = from[at + 1];
  player.vx = from[at + 2];
  player.vy = from[at + 3];
  player.coyote = flags >> 12;
  player.jumpBuffer = (flags >> 8) & 15;
  player.pose = POSES[(flags >> 4) & 15];
  player.facing = flags & 8 ? -1 : 1;
  player.grounded = (flags & 4) !== 0;
  player.dead = (flags & 2) !== 0;
  state.cleared = (flags & 1) !== 0;
  loadSlots(state.slots, from, at + RECORDED_HEAD);
}

/** How many numbers `saveFixed` writes. */
export function fixedLength({ fixed }: World): number {
  return FIXED_HEAD + fixed.slots.length;
}

export function saveFixed({ fixed }: World, into: Int32Array, at: number): void {
  into[at] = fixed.ticksPlayed;
  into[at + 1] = fixed.framesRewound;
  into[at + 2] = (REWIND_PRESSES.indexOf(fixed.rewindPress) << 1) | Number(fixed.rewindForced);
  saveSlots(fixed.slots, into, at + FIXED_HEAD);
}

export function loadFixed({ fixed }: World, from: Int32Array, at: number): void {
  fixed.ticksPlayed = from[at];
  fixed.framesRewound = from[at + 1];
  fixed.rewindPress = REWIND_PRESSES[from[at + 2] >> 1];
  fixed.rewindForced = (from[at + 2] & 1) !== 0;
  loadSlots(fixed.slots, from, at + FIXED_HEAD);
}

function saveSlots(slots: readonly Slot[], into: Int32Array, at: number): void {
  for (const { state, name } of slots) into[at++] = state[name];
}

function loadSlots(slots: readonly Slot[], from: Int32Array, at: number): void {
  for (const { state, name } of slots) state[name] = from[at++];
}
