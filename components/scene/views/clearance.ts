import { WORLD_WIDTH } from '../../../src/game/geometry.ts';
import { progress } from '../curves.ts';

/** The size of each top corner that the HUD writes in. */
const HUD_WIDTH = 420;
const HUD_HEIGHT = 130;

/** How strongly to draw a mark at this point: not at all where it would lie behind the HUD. */
export function hudClearance(x: number, y: number): number {
  const isAtSide = x < HUD_WIDTH || x > WORLD_WIDTH - HUD_WIDTH;
  return isAtSide ? progress(y, HUD_HEIGHT, HUD_HEIGHT + 50) : 1;
}
