import type { Colour } from '../ink/colour.ts';

/** A place's colours. None may come near one that means something, in ../palette.ts. */
export interface Palette {
  /** The air. Distance fades to it, and it is the light that falls on walls. */
  haze: Colour;
  /** The nearest silhouettes, and supports. Lighter than `wall`, so that neither passes for the other. */
  near: Colour;
  /** Solids. The darkest thing in the picture. */
  wall: Colour;
  /** The bright line on whatever can be stood on. */
  top: Colour;
  lamp: Colour;
  /** The record. */
  moon: Colour;
}
