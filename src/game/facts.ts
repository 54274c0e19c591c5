// Questions that the HUD, the solver and the command ask about a world.
import { TICKS_PER_SECOND } from './controls.ts';
import type { Refusal } from './events.ts';
import type { PieceOf } from './mechanics/index.ts';
import { reachOf } from './mechanics/terminal.ts';
import type { Program } from './program.ts';
import type { World } from './world.ts';

export function isCrystalLit(world: World): boolean {
  return world.piecesOf('crystal').some(({ state }) => state.lit === 1);
}

/** A stage with no gate reads as one that is shut and empty. */
export function gateOf(world: World): { charge: number; open: boolean } {
  const state = world.piecesOf('gate').at(0)?.state;
  return { charge: state?.charge ?? 0, open: state?.open === 1 };
}

const REFUSAL_TICKS = 2.5 * TICKS_PER_SECOND;

/** Why `down` did nothing, for long enough after it to be read. */
export function recentRefusal({ refusal, fixed }: World): Refusal | undefined {
  return fixed.ticksPlayed - refusal.tick < REFUSAL_TICKS ? refusal.reason : undefined;
}

export function terminalInReach(world: World): PieceOf<'terminal'> | undefined {
  return world.piecesOf('terminal').find(({ spec }) => world.runner.touches(reachOf(spec)));
}

/** Of a function terminal. One that holds a puzzle comes first, if both are within reach. */
export function programInReach(world: World): Program | undefined {
  if (world.programs.length === 0 || terminalInReach(world)) return undefined;
  return world.programs.find(({ terminal }) => world.runner.touches(reachOf(terminal.spec)));
}
