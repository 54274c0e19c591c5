import type { Pen } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import type { Brush } from '../print/brush.ts';
import type { Palette } from '../print/palette.ts';
import type { Stamper } from '../print/stamper.ts';

export type { Palette };

// A backdrop is composed for a window of 1280 x 720. Each layer runs from LEFT to RIGHT and then
// repeats. A tall window sees it up to TOP, and above TOP and below FOOT the edge row is stretched.
export const LEFT = -160;
export const RIGHT = 1440;
export const SPAN = RIGHT - LEFT;
export const TOP = -280;
export const FOOT = 720;

/** Something set into a wall, in a bay of its own. At most 52 x 48 px, not counting its glow. */
export interface Fitting extends Drawing {
  /** Turns at the fitting's middle. */
  rotor?: Drawing;
  /** Spills lamplight on the wall. */
  isLit?: boolean;
}

/** What the solids are built of. The stock is in terrain/stock, and a place may draw its own. */
export interface Materials {
  /** The rows of bricks, tiles or boards. Laid edge to edge over every solid. */
  courses: Drawing;
  /** List one twice to see it twice as often. Those as tall as the first are seen most. */
  fittings: readonly Fitting[];
  /** Rarer, and taken in turn. */
  signs?: readonly Fitting[];
  /** Hangs from the tops of walls, laid end to end: lights, snow, ivy. */
  trim?: Drawing;
  /** Stands about on floors, behind the runner. Thin and dim, so that none looks solid. */
  props: readonly Drawing[];
}

/** What the moving part of a layer is drawn with. Stamps lie under what the pen draws. */
export interface Life {
  pen: Pen;
  stamper: Stamper;
  /** In seconds. It runs backwards in a rewind, so keep no state: draw from this alone. */
  time: number;
  /** 1 on the beat, and 0 between. */
  pulse: number;
}

export interface Layer {
  /** How much of the camera's movement it shares: 0 for the sky, and about 0.5 for the nearest. */
  depth: number;
  /** Nearer layers hide it below this y. Nothing lower is painted, to save time and memory. */
  foot?: number;
  /** Called once. Whatever is opaque spares the layers behind it from being drawn. */
  paint?: (brush: Brush) => void;
  /** Called every frame, to draw over the paint. It repeats like the paint. Allocate nothing. */
  live?: (life: Life) => void;
}

export interface Place {
  palette: Palette;
  materials: Materials;
  /** From back to front: eight at most, of which the first is opaque. */
  layers: readonly Layer[];
  /** Drawn in front of the solids, and behind the pieces. */
  weather?: (life: Life) => void;
  /** How far a stage's seed may move the viewpoint sideways, in px. Left out, the view is fixed. */
  wander?: number;
}
