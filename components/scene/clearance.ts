import { SCREEN_SIZE } from '../../src/game/geometry.ts';
import { clamp, mix, progress } from './curves.ts';
import type { Colour } from './ink/colour.ts';
import type { Pen } from './ink/pen.ts';

/** The size of each top corner that the HUD writes in. */
const HUD_WIDTH = 400;
const HUD_HEIGHT = 125;
const CLEAR_BELOW = 200;
/** What is left of a line behind the HUD. */
const FAINT = 0.2;

/** How strongly to draw a mark at this point: not at all where it would lie behind the HUD. */
export function hudClearance(x: number, y: number): number {
  const isAtSide = x < HUD_WIDTH || x > SCREEN_SIZE.width - HUD_WIDTH;
  return isAtSide ? progress(y, HUD_HEIGHT, CLEAR_BELOW) : 1;
}

/** An upright bar of a tall piece, which fades where it passes behind the HUD. */
export function drawUpright(
  pen: Pen,
  colour: Colour,
  x: number,
  top: number,
  foot: number,
  width: number,
): void {
  const faint = mix(FAINT, 1, hudClearance(x, top));
  const fadeFrom = clamp(HUD_HEIGHT, top, foot);
  const fadeTo = clamp(CLEAR_BELOW, top, foot);
  pen.ink(colour, faint).link(x, top, x, fadeFrom, width);
  pen.fadeTo(colour).link(x, fadeFrom, x, fadeTo, width);
  pen.ink(colour).link(x, fadeTo, x, foot, width);
}

/** Where a tall piece's glow or outline may start, to keep out from behind the HUD. */
export function clearTop(x: number, top: number, foot: number): number {
  return hudClearance(x, top) < 1 ? Math.min(HUD_HEIGHT + 35, foot) : top;
}
