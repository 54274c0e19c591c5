import type { Piece } from '../../../src/game/mechanics/mechanic.ts';
import { drawGhostBox } from '../marks.ts';
import { LAYER_COLOURS } from '../palette.ts';
import type { Draw } from './view.ts';

/** For the kinds that have no picture of their own yet. */
export function outline({ spec }: Piece): Draw {
  return (pen) => drawGhostBox(pen, LAYER_COLOURS[spec.layer], 1, spec.rect);
}
