import { SCREEN_SIZE, rect, right, type Point, type Rect } from '../../../src/game/geometry.ts';
import { easeInOut, mix, progress, scatter } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Flat } from '../ink/flats.ts';
import type { Pen } from '../ink/pen.ts';
import { Horizon } from './horizon.ts';
import type { Building, District, Theme } from './theme.ts';

const WINDOW = { width: 4, height: 6, across: 12, down: 17, margin: 9 };
/** Where the ground is high at the sides, the city rises by up to this to be seen over it. */
const HIGHEST_LIFT = 70;

/** What can be seen of a building. */
interface Facade {
  building: Building;
  colour: Colour;
  walls: Flat[];
  windows: Point[];
  showsRoof: boolean;
}

/** Draws the windows and rooftops, and returns the walls that go under them, from back to front. */
export function drawCity(pen: Pen, theme: Theme, picture: Rect, solids: readonly Rect[]): Flat[] {
  const horizon = new Horizon(picture, solids);
  const ground = (horizon.at(0) + horizon.at(SCREEN_SIZE.width)) / 2;
  const lift = Math.round(HIGHEST_LIFT * progress(ground, 600, 420));
  const facades = theme.districts
    .flatMap((district, depth) => buildingsOf(district, depth, lift, picture))
    .map((building) => raise(theme, building, horizon))
    .reverse();
  for (const { building, colour, windows, showsRoof } of facades) {
    if (showsRoof) theme.drawRooftop(pen.ink(colour), building);
    windows.forEach(({ x, y }, index) => {
      const brightness = mix(0.13, 0.44, scatter(building.seed, index) ** 2);
      pen.ink(blend(colour, theme.shine, brightness * (1 - 0.23 * building.depth)));
      pen.block(x, y, WINDOW.width, WINDOW.height);
    });
  }
  return facades.flatMap(({ walls }) => walls);
}

/** Stands a building behind all that the horizon has so far. */
function raise(theme: Theme, building: Building, horizon: Horizon): Facade {
  const { x, width, top, seed } = building;
  const colour = colourOf(theme, building);
  const tiers = theme.tiersOf(seed);
  const eaves = top + tiers[0].drop;
  const showsRoof = [x, x + width / 2, x + width - 1].every((at) => eaves <= horizon.at(at));
  const windows = windowsOf(theme, building, eaves, horizon);
  const walls = tiers.flatMap((tier) => {
    const [from, to] = [tier.from, tier.to].map((share) => x + Math.round(width * share));
    const y = top + tier.drop;
    const foot = horizon.raise(from, to, y);
    return foot > y ? { ...rect(from, y, to - from, foot - y), colour } : [];
  });
  return { building, colour, walls, windows, showsRoof };
}

/** A plot's building depends only on its number, so a wider window shows more of the same city. */
function buildingsOf(district: District, depth: number, lift: number, picture: Rect): Building[] {
  const { pitch, highest, lowest } = district;
  const edgeOf = (plot: number): number => Math.round((plot + 0.6 * scatter(plot, depth)) * pitch);
  const buildings: Building[] = [];
  for (let plot = Math.floor(picture.x / pitch) - 1; edgeOf(plot) < right(picture); plot++) {
    const seed = plot * 8 + depth;
    const x = edgeOf(plot);
    const alley = Math.round(pitch * 0.24 * scatter(seed, 11) ** 1.5);
    const top = Math.round(mix(lowest, highest, scatter(seed, 12) ** 1.3)) - lift;
    buildings.push({ x, width: edgeOf(plot + 1) - x - alley, top, depth, seed });
  }
  return buildings;
}

/** Hazier with distance, and darker towards the sides. */
function colourOf({ stone, haze, zenith }: Theme, { x, width, depth, seed }: Building): Colour {
  const aside = easeInOut(progress(Math.abs(x + width / 2 - SCREEN_SIZE.width / 2), 160, 900));
  return blend(
    blend(stone, haze, 0.04 + 0.19 * depth + 0.1 * scatter(seed, 13)),
    zenith,
    0.34 * aside,
  );
}

/** The lit ones that nothing nearer hides. */
function windowsOf(theme: Theme, building: Building, eaves: number, horizon: Horizon): Point[] {
  const { width, seed } = building;
  const columns = Math.floor((width - WINDOW.margin) / WINDOW.across);
  const left = building.x + Math.round((width - (columns - 1) * WINDOW.across - WINDOW.width) / 2);
  const windows: Point[] = [];
  for (let column = 0; column < columns; column++) {
    const x = left + column * WINDOW.across;
    const lowest = Math.min(horizon.at(x), horizon.at(x + WINDOW.width)) - WINDOW.height;
    for (let row = 0, y = eaves + WINDOW.margin; y < lowest; row++, y += WINDOW.down) {
      if (theme.isWindowLit(column, row, seed)) windows.push({ x, y });
    }
  }
  return windows;
}
