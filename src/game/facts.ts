import { touches } from './body.ts';
import type { PartOf } from './mechanics/index.ts';
import { reachOf } from './mechanics/terminal.ts';
import type { World } from './world.ts';

// The fixed points by name, for the HUD, the prompts and the command.

export function isCrystalLit(world: World): boolean {
  return world.partsOf('crystal').some(({ state }) => state.lit === 1);
}

/** A stage with no gate reads as one that is shut and empty. */
export function gateOf(world: World): { charge: number; open: boolean } {
  const state = world.partsOf('gate').at(0)?.state;
  return { charge: state?.charge ?? 0, open: state?.open === 1 };
}

export function terminalInReach(world: World): PartOf<'terminal'> | undefined {
  return world.partsOf('terminal').find(({ piece }) => touches(world.player, reachOf(piece)));
}
