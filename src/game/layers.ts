import type { PieceState } from './mechanics/mechanic.ts';
import type { Player } from './player.ts';

/** Inside the snapshot: a rewind restores all of this, and nothing else. */
export interface GameState {
  player: Player;
  cleared: boolean;
  /** The states of the recorded pieces. The four main stages have none with anything to store. */
  pieces: PieceState[];
}

/** Outside the snapshot: the facts that survive when their future is erased. */
export interface FixedPointState {
  ticksPlayed: number;
  framesRewound: number;
  /** A piece has taken over, and is rewinding to the oldest frame. */
  rewindForced: boolean;
  /** The states of the other pieces: crystal lit, gate charge and latch, terminals accepted. */
  pieces: PieceState[];
}
