import { bottom, right, WORLD_WIDTH, type Rect } from '../../../src/game/geometry.ts';
import { clamp, easeInOut, mix, progress, scatter } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import type { Building, District, Theme } from './theme.ts';

/** Gradients are set at the corners of cells no larger than this. */
const CELL = 120;
const WINDOW = { width: 4, height: 6, across: 12, down: 17, margin: 9 };

type Shade = (x: number, y: number) => Colour;

/**
 * The city is filled from front to back, each part only where it shows, so that no pixel is paid
 * for twice. This is how far down each column of the picture is still unfilled.
 */
class Horizon {
  readonly #left: number;
  readonly #heights: Float32Array;

  constructor(picture: Rect) {
    this.#left = picture.x;
    this.#heights = new Float32Array(picture.width).fill(bottom(picture));
  }

  at(x: number): number {
    return this.#heights[clamp(Math.floor(x) - this.#left, 0, this.#heights.length - 1)];
  }

  /** Takes what is still unfilled below `top` between two columns, and shades it if given a pen. */
  fill(from: number, to: number, top: number, pen?: Pen, shade?: Shade): void {
    const heights = this.#heights;
    const end = Math.min(to - this.#left, heights.length);
    for (let start = Math.max(from - this.#left, 0), next = start; start < end; start = next) {
      const foot = heights[start];
      while (next < end && next - start < CELL && heights[next] === foot) next++;
      if (foot <= top) continue;
      heights.fill(top, start, next);
      if (pen && shade) shadeColumn(pen, start + this.#left, next + this.#left, top, foot, shade);
    }
  }
}

export interface CityPens {
  sky: Pen;
  walls: Pen;
  rooftops: Pen;
}

/** `picture` and `solids` are in whole px. */
export function drawCity(pens: CityPens, theme: Theme, picture: Rect, solids: Rect[]): void {
  const horizon = new Horizon(picture);
  for (const solid of solids) {
    if (bottom(solid) >= bottom(picture)) horizon.fill(solid.x, right(solid), solid.y);
  }
  theme.districts.forEach((district, depth) => {
    for (const building of buildingsOf(district, depth, picture)) {
      drawBuilding(pens, theme, horizon, building, depth / theme.districts.length);
    }
  });
  horizon.fill(picture.x, right(picture), picture.y, pens.sky, (x, y) =>
    vignette(skyAt(theme, y), x),
  );
}

/** A plot's building depends only on its number, so a wider window shows more of the same city. */
function buildingsOf(
  { pitch, highest, lowest }: District,
  depth: number,
  picture: Rect,
): Building[] {
  const edgeOf = (plot: number): number => Math.round((plot + 0.6 * scatter(plot, depth)) * pitch);
  const buildings = [];
  for (let plot = Math.floor(picture.x / pitch) - 1; edgeOf(plot) < right(picture); plot++) {
    const seed = plot * 8 + depth;
    const x = edgeOf(plot);
    const alley = Math.round(pitch * 0.22 * scatter(seed, 11) ** 2);
    const top = Math.round(mix(lowest, highest, scatter(seed, 12) ** 1.3));
    buildings.push({ x, width: edgeOf(plot + 1) - x - alley, top, seed });
  }
  return buildings;
}

function drawBuilding(
  { walls, rooftops }: CityPens,
  theme: Theme,
  horizon: Horizon,
  building: Building,
  distance: number,
): void {
  const { x, width, top, seed } = building;
  const shade: Shade = (atX, atY) => {
    const fog = 0.78 * distance + 0.08 * scatter(seed, 13) + 0.3 * progress(atY, top, top + 420);
    return vignette(
      blend(theme.stone, theme.haze, clamp(fog * mix(0.45, 1, progress(atY, 200, 620)))),
      atX,
    );
  };
  const roof = theme.roofOf(seed);
  const eaves = top + Math.max(...roof.map(([, drop]) => drop));
  const windows = windowsOf(theme, building, eaves, horizon);
  if (eaves <= Math.min(horizon.at(x), horizon.at(x + width / 2), horizon.at(x + width - 1))) {
    theme.drawRooftop(rooftops.ink(shade(x + width / 2, top)), building);
  }
  let from = x;
  for (const [end, drop] of roof) {
    const to = x + Math.round(width * end);
    horizon.fill(from, to, top + drop, walls, shade);
    from = to;
  }
  windows.forEach(([atX, atY], index) => {
    const brightness = mix(0.08, 0.36, scatter(seed, index) ** 2) * (1 - 0.7 * distance);
    walls.ink(blend(shade(atX, atY), theme.shine, brightness));
    walls.block(atX, atY, WINDOW.width, WINDOW.height);
  });
}

/** The lit windows that nothing nearer hides. */
function windowsOf(
  theme: Theme,
  { x, width, seed }: Building,
  eaves: number,
  horizon: Horizon,
): [x: number, y: number][] {
  const windows: [number, number][] = [];
  const columns = Math.floor((width - WINDOW.margin) / WINDOW.across);
  const left = x + Math.round((width - (columns - 1) * WINDOW.across - WINDOW.width) / 2);
  for (let column = 0; column < columns; column++) {
    const atX = left + column * WINDOW.across;
    const lowest = Math.min(horizon.at(atX), horizon.at(atX + WINDOW.width)) - WINDOW.height;
    for (let row = 0, atY = eaves + WINDOW.margin; atY < lowest; row++, atY += WINDOW.down) {
      if (theme.isWindowLit(column, row, seed)) windows.push([atX, atY]);
    }
  }
  return windows;
}

function shadeColumn(
  pen: Pen,
  left: number,
  end: number,
  top: number,
  foot: number,
  shade: Shade,
): void {
  for (let y = top; y < foot;) {
    const next = Math.min((Math.floor(y / CELL) + 1) * CELL, foot);
    pen.ink(shade(left, y)).corner(left, y).ink(shade(end, y)).corner(end, y);
    pen.ink(shade(end, next)).corner(end, next).ink(shade(left, next)).corner(left, next);
    y = next;
  }
}

function skyAt({ zenith, sky, haze }: Theme, y: number): Colour {
  return blend(blend(zenith, sky, progress(y, 0, 2 * CELL)), haze, progress(y, 2 * CELL, 5 * CELL));
}

/** Darkens the sides, which also gives the HUD its contrast. */
function vignette(colour: Colour, x: number): Colour {
  const out = progress(Math.abs(x - WORLD_WIDTH / 2), 200, 900);
  return blend(colour, 0, 0.36 * easeInOut(out));
}
