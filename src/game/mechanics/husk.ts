import { optional } from 'valibot';
import { BIT, PLACE } from '../fields.ts';
import { ceilPx, floorPx } from '../geometry.ts';
import { ANYWHERE, boxOf } from '../motion.ts';
import { RUNNER_WIDTH } from '../runner-box.ts';
import { RECT } from '../values.ts';
import { defineMechanic } from './mechanic.ts';

/**
 * What a rewind leaves where it began, in place of the last one. It is a ghost until the runner is
 * clear of it, and solid from then on. It does not fall. Its `rect` gives only its size. With a
 * `zone`, only a rewind that begins there leaves one.
 */
export const husk = defineMechanic({
  layers: ['fixed'],
  options: { zone: optional(RECT) },
  fields: { present: BIT, solid: BIT, x: PLACE, y: PLACE },
  solid: (piece) => (piece.state.solid ? boxOf(piece) : undefined),
  reach: () => ANYWHERE,
  beforeMove(piece, world) {
    if (piece.state.present && !world.runner.touches(boxOf(piece))) piece.state.solid = 1;
  },
  rewindStarted({ spec, state }, world) {
    if (spec.zone && !world.runner.isCentredIn(spec.zone)) return;
    state.present = 1;
    state.solid = 0;
    state.x = floorPx(world.player.x) - ((spec.rect.width - RUNNER_WIDTH) >> 1);
    state.y = ceilPx(world.player.y);
    world.emit('husk');
  },
});
