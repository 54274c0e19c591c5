import { touches } from '../body.ts';
import type { Mechanic, Part, PieceBase, Surroundings } from './mechanic.ts';

/** The FIXED POINT. A touch lights it for good; with an input, only that input does. */
export interface Crystal extends PieceBase {
  kind: 'crystal';
  /** Lighting it throws the player back to the oldest frame. */
  forcesRewind?: boolean;
}

type State = { lit: number };

export const crystal: Mechanic<Crystal, State> = {
  start: () => ({ lit: 0 }),
  signal: ({ state }) => state.lit === 1,
  afterMove(part, world) {
    const { input, rect } = part.piece;
    if (input === undefined && touches(world.player, rect)) light(part, world);
  },
  follow(part, world) {
    const { input } = part.piece;
    if (input !== undefined && world.holds(input)) light(part, world);
  },
};

function light({ piece, state }: Part<Crystal, State>, world: Surroundings): void {
  if (state.lit) return;
  state.lit = 1;
  world.emit('crystal');
  if (piece.forcesRewind) world.forceRewind();
}
