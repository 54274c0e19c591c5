import { BODY_WIDTH, touches } from '../body.ts';
import { toPx, type Rect } from '../geometry.ts';
import type { Mechanic, Part, PieceBase } from './mechanic.ts';

/**
 * What a rewind leaves where it began, in place of the last one. It is a ghost until the player is
 * clear of it, and solid from then on. It does not fall. Its `rect` gives only its size.
 */
export interface Husk extends PieceBase {
  kind: 'husk';
}

type State = { present: number; solid: number; x: number; y: number };

export const husk: Mechanic<Husk, State> = {
  start: () => ({ present: 0, solid: 0, x: 0, y: 0 }),
  solid: (part) => (part.state.solid ? boxOf(part) : undefined),
  beforeMove(part, world) {
    if (part.state.present && !touches(world.player, boxOf(part))) part.state.solid = 1;
  },
  rewindStarted({ piece, state }, world) {
    state.present = 1;
    state.solid = 0;
    state.x = Math.floor(toPx(world.player.x)) - (piece.rect.width - BODY_WIDTH) / 2;
    state.y = Math.ceil(toPx(world.player.y));
    world.emit('husk');
  },
};

function boxOf({ piece, state }: Part<Husk, State>): Rect {
  return { ...piece.rect, x: state.x, y: state.y };
}
