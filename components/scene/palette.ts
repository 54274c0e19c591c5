import type { Layer } from '../../src/game/mechanics/mechanic.ts';
import type { Colour } from './ink/colour.ts';

// The colours that mean something. The backdrop keeps away from all of them.

/** Outside the snapshot. */
export const YELLOW = 0xffd24a;
/** Answers to rewind. */
export const PURPLE = 0xb56bff;
/** Recorded, so it rewinds. */
export const PALE = 0xd5deef;
/** You and your history. */
export const CYAN = 0x5fe6ff;
/** The exit. */
export const MINT = 0x8dffd2;
/** Harm. */
export const RED = 0xff7a8a;

export const WHITE = 0xffffff;
/** The body of anything solid. */
export const DARK = 0x090c19;

export const LAYER_COLOURS: Record<Layer, Colour> = {
  recorded: PALE,
  fixed: YELLOW,
  reactive: PURPLE,
};
