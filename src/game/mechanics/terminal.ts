import type { TerminalId } from '../../terminals/puzzles.ts';
import { grow, type Rect } from '../geometry.ts';
import type { Mechanic, Part, PieceBase, Surroundings } from './mechanic.ts';

/** In px. */
const REACH = 18;

/** Holds a Rust puzzle. The rules know only whether its answer has been accepted. */
export interface Terminal extends PieceBase {
  kind: 'terminal';
  puzzle: TerminalId;
}

type State = { accepted: number };

export const terminal: Mechanic<Terminal, State> = {
  start: () => ({ accepted: 0 }),
  signal: ({ state }) => state.accepted === 1,
};

/** A player who touches this area can use the terminal. */
export function reachOf(piece: Terminal): Rect {
  return grow(piece.rect, REACH);
}

export function accept({ state }: Part<Terminal, State>, world: Surroundings): void {
  if (state.accepted) return;
  state.accepted = 1;
  world.emit('accepted');
}
