import type { Slot } from './fields.ts';
import type { Player } from './player.ts';

/** Inside the snapshot: a rewind restores all of this, and nothing else. */
export interface GameState {
  player: Player;
  cleared: boolean;
  /** The fields of the recorded pieces. The four main stages have none. */
  slots: readonly Slot[];
}

/** A press of rewind is `pressed` until it has restored a frame. */
export const REWIND_PRESSES = ['none', 'pressed', 'started'] as const;

/** Outside the snapshot: the facts that survive when their future is erased. */
export interface FixedPointState {
  ticksPlayed: number;
  framesRewound: number;
  rewindPress: (typeof REWIND_PRESSES)[number];
  /** A piece has taken over, and is rewinding to the oldest frame. */
  rewindForced: boolean;
  /** The fields of the other pieces: crystal lit, gate charge and latch, terminals accepted. */
  slots: readonly Slot[];
}
