import { toPx } from '../../../src/game/geometry.ts';
import type { Piece } from '../../../src/game/mechanics/mechanic.ts';
import { drawGhostBox } from '../marks.ts';
import { LAYER_COLOURS } from '../palette.ts';
import type { Draw } from './view.ts';

/** For the kinds that have no picture of their own yet. */
export function outline({ spec, body }: Piece): Draw {
  const { width, height } = spec.rect;
  return (pen) =>
    drawGhostBox(pen.ink(LAYER_COLOURS[spec.layer]), toPx(body.x), toPx(body.y), width, height);
}
