import { picklist } from 'valibot';
import type { TerminalId } from '../../terminals/puzzles.ts';
import { BIT } from '../fields.ts';
import { grow, type Rect } from '../geometry.ts';
import { OUTPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW, type BaseSpec } from './mechanic.ts';

/** In px. */
const REACH = 18;
const PUZZLES = ['ownership', 'match', 'iterator'] as const satisfies TerminalId[];

/** Holds a Rust puzzle. The rules know only whether its answer has been accepted. */
export const terminal = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: { output: OUTPUT, puzzle: picklist(PUZZLES) },
  fields: { accepted: BIT },
  signal: ({ state }) => state.accepted === 1,
});

/** A runner who touches this area can use the terminal. */
export function reachOf({ rect }: BaseSpec): Rect {
  return grow(rect, REACH);
}
