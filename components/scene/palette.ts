import type { Layer } from '../../src/game/mechanics/mechanic.ts';
import type { Colour } from './ink/colour.ts';

// The colours that mean something. The backdrop keeps away from all of them.

/** Outside the snapshot. */
export const YELLOW = 0xffd24a;
/** Answers to rewind. */
export const PURPLE = 0xb56bff;
/** Recorded, so it rewinds. */
export const PALE = 0xe9eefc;
/** You and your history. */
export const CYAN = 0x5fe6ff;
/** The exit. */
export const MINT = 0x8dffd2;
/** Harm. */
export const RED = 0xff7a8a;

export const WHITE = 0xffffff;
/** The ink that outlines every piece, and the body of anything solid. */
export const DARK = 0x0b0a14;
/** Purple, for a small mark on a dark ground. */
export const LILAC = 0xdcc0ff;

export const LAYER_COLOURS: Record<Layer, Colour> = {
  recorded: PALE,
  fixed: YELLOW,
  reactive: PURPLE,
};
