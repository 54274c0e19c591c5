import { bottom, right, WORLD_WIDTH, type Rect } from '../../../src/game/geometry.ts';
import { clamp, mix, progress, scatter } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { Horizon, type Shade } from './horizon.ts';
import { SKY_TOP, skyAt, vignette } from './sky.ts';
import type { Building, District, Theme } from './theme.ts';

const WINDOW = { width: 4, height: 6, across: 12, down: 17, margin: 9 };

const HIGHEST_LIFT = 70;

interface CityPens {
  sky: Pen;
  walls: Pen;
  rooftops: Pen;
}

/** The buildings, and the sky that shows round them. Nothing is drawn behind the ground. */
export function drawCity(pens: CityPens, theme: Theme, picture: Rect, solids: Rect[]): void {
  const horizon = new Horizon(picture);
  for (const solid of solids.toSorted((a, b) => bottom(b) - bottom(a))) {
    for (let x = solid.x; x < right(solid); x++) {
      if (horizon.at(x) <= bottom(solid)) horizon.raise(x, x + 1, solid.y);
    }
  }
  // Where the ground is high at the sides, the city rises to be seen over it.
  const ground = (horizon.at(0) + horizon.at(WORLD_WIDTH)) / 2;
  const lift = Math.round(HIGHEST_LIFT * progress(ground, 600, 420));
  theme.districts.forEach((district, depth) => {
    for (const building of buildingsOf(district, depth, picture)) {
      building.top -= lift;
      drawBuilding(pens, theme, horizon, building, depth / theme.districts.length);
    }
  });
  horizon.fill(pens.sky, (x, y) => skyAt(theme, x, y), picture.x, right(picture), SKY_TOP);
}

/** A plot's building depends only on its number, so a wider window shows more of the same city. */
function buildingsOf(district: District, depth: number, picture: Rect): Building[] {
  const { pitch, highest, lowest } = district;
  const edgeOf = (plot: number): number => Math.round((plot + 0.6 * scatter(plot, depth)) * pitch);
  const buildings = [];
  for (let plot = Math.floor(picture.x / pitch) - 1; edgeOf(plot) < right(picture); plot++) {
    const seed = plot * 8 + depth;
    const x = edgeOf(plot);
    const alley = scatter(seed, 11) < 0.6 ? 0 : Math.round(pitch * 0.22 * scatter(seed, 11));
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
    const thickness = mix(0.45, 1, progress(atY, 200, 620));
    return vignette(theme, blend(theme.stone, theme.haze, clamp(fog * thickness)), atX);
  };
  const roof = theme.roofOf(seed);
  const eaves = top + Math.max(...roof.map(([, drop]) => drop));
  const windows = windowsOf(theme, building, eaves, horizon);
  if (eaves <= Math.min(horizon.at(x), horizon.at(x + width / 2), horizon.at(x + width - 1))) {
    theme.drawRooftop(rooftops.ink(shade(x + width / 2, top)), building);
  }
  horizon.fill(walls, shade, x, x + width, eaves);
  let from = x;
  for (const [end, drop] of roof) {
    const to = x + Math.round(width * end);
    horizon.fill(walls, shade, from, to, top + drop);
    from = to;
  }
  windows.forEach(([atX, atY], index) => {
    const brightness = mix(0.13, 0.44, scatter(seed, index) ** 2) * (1 - 0.7 * distance);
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
