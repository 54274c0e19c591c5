import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';

/** One row of buildings. */
export interface District {
  /** The mean width of a plot. */
  pitch: number;
  /** Roofs lie between these heights. */
  highest: number;
  lowest: number;
}

export interface Building {
  x: number;
  width: number;
  top: number;
  /** Its district's number. */
  depth: number;
  /** For `scatter`. */
  seed: number;
}

/** A storey of a building, between two shares of its width, with its roof this far below the top. */
interface Tier {
  from: number;
  to: number;
  drop: number;
}

export interface Moon {
  x: number;
  y: number;
  radius: number;
}

/** Specks in the air. They go back the way they came in a rewind. */
interface Weather {
  count: number;
  /** In px a second. */
  across: number;
  down: number;
  size: number;
  /** How long a speck's streak is, in seconds of its travel. */
  blur: number;
  sway: number;
  alpha: number;
}

/** A chapter's backdrop. It is all dim and hazy, with no lit edge, so that none of it looks solid. */
export interface Theme {
  zenith: Colour;
  sky: Colour;
  haze: Colour;
  /** The nearest buildings. Those behind fade into the haze. */
  stone: Colour;
  /** Windows, stars, moons and weather. */
  shine: Colour;
  moons: readonly Moon[];
  /** Nearest first. */
  districts: readonly District[];
  weather: Weather;
  /** From the lowest, which is the whole width. */
  tiersOf(seed: number): readonly Tier[];
  isWindowLit(column: number, row: number, seed: number): boolean;
  /** What stands on a roof. The pen has the building's colour. */
  drawRooftop(pen: Pen, building: Building): void;
  /** Drawn once, among the stars. */
  drawSky?(pen: Pen): void;
  /** Drawn every frame, between the moon and the city. */
  drawLandmarks(pen: Pen, moment: Moment): void;
}
