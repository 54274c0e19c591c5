import type { Rect, Size } from '../../../src/game/geometry.ts';
import type { Kind, PieceOf } from '../../../src/game/mechanics/index.ts';
import type { World } from '../../../src/game/world.ts';
import type { Pen } from '../ink/pen.ts';
import type { Clock } from '../clock.ts';

/** Draws one frame. It reads the run, changes nothing in it, and allocates nothing. */
export type Draw = (pen: Pen, clock: Clock) => void;

/** All that a view may know beyond its own piece. */
export interface Setting {
  world: World;
  /** The stage's size. */
  size: Size;
  /** The stage's terrain. */
  solids: readonly Rect[];
}

/** Called once for each piece of a run. What it has to remember, it keeps in its closure. */
export type View<K extends Kind> = (piece: PieceOf<K>, setting: Setting) => Draw;
