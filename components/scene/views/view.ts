import type { Rect } from '../../../src/game/geometry.ts';
import type { Kind, PieceOf } from '../../../src/game/mechanics/index.ts';
import type { World } from '../../../src/game/world.ts';
import type { Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';

/** Draws one frame. It reads the run, changes nothing in it, and allocates nothing. */
export type Draw = (pen: Pen, moment: Moment) => void;

/** All that a view may know beyond its own piece. */
export interface Setting {
  world: World;
  /** The area to fill, which is larger than the stage. */
  picture: Rect;
}

/** Called once for each piece of a run. What it has to remember, it keeps in its closure. */
export type View<K extends Kind> = (piece: PieceOf<K>, setting: Setting) => Draw;
