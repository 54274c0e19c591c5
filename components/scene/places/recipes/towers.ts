import { blend, type Colour } from '../../ink/colour.ts';
import { veil, type Brush } from '../../print/brush.ts';
import { sag } from '../../print/paths.ts';
import { FOOT } from '../place.ts';
import { eachPlot } from './land.ts';

/** What stands on top of a tower. */
type Crown = 'flat' | 'mast' | 'spire' | 'pyramid' | 'dome' | 'slant' | 'tank';

/** How the towers at one distance look. */
export interface District {
  body: Colour;
  /** The faces that look towards `lightX`. */
  lit: Colour;
  lightX: number;
  /** The size of a window, in px. They stand about twice that apart. */
  pane: number;
  lamps: readonly Colour[];
  /** The share of windows that are lit, and how strongly. */
  windowsLit: number;
  glow: number;
  /** Windows are left out below this, where haze or nearer roofs would hide them. */
  lowest: number;
  crowns: readonly Crown[];
}

export interface Tower {
  x: number;
  width: number;
  /** The y of the main roof. */
  top: number;
  /** How many narrower tiers stand on it, under the crown. */
  setbacks: number;
  crown: Crown;
}

/** Fills the layer with towers. `roofAt` gives the usual y of a roof at an x. */
export function paintDistrict(
  brush: Brush,
  district: District,
  width: number,
  roofAt: (x: number) => number,
): void {
  eachPlot(brush, 0.65 * width, 1.35 * width, (x, plot) => {
    const top = roofAt(x + plot / 2) + brush.between(-0.8, 0.8) * width;
    brush.rect(x - 1, top + width, plot + 2, FOOT, blend(district.body, district.lit, 0.12));
    const setbacks = brush.pick([0, 0, 1, 1, 2]);
    const crown = brush.pick(district.crowns);
    paintTower(brush, district, { x, width: plot - brush.pick([0, 2, 5]), top, setbacks, crown });
  });
}

export function paintTower(brush: Brush, district: District, tower: Tower): void {
  const middle = tower.x + tower.width / 2;
  let { width, top } = tower;
  let foot = FOOT;
  for (let tier = 0; ; tier++) {
    paintTier(brush, district, middle - width / 2, top, width, foot);
    if (tier === tower.setbacks) break;
    foot = top + 1;
    top -= 0.24 * tower.width;
    width *= 0.72;
  }
  const side = middle < district.lightX ? 1 : -1;
  brush.at(middle, top + 0.5, (side * width) / 20, () => paintCrown(brush, district, tower.crown));
}

function paintTier(
  brush: Brush,
  district: District,
  x: number,
  top: number,
  width: number,
  foot: number,
): void {
  const { body, lit, pane } = district;
  const facesRight = x + width / 2 < district.lightX;
  const face = Math.round(width * 0.2);
  brush.rect(x, top, width, foot - top, body);
  brush.rect(facesRight ? x + width - face : x, top, face, foot - top, blend(body, lit, 0.4));
  brush.rect(facesRight ? x + width - 1 : x, top, 1, foot - top, lit);
  brush.rect(x, top, width, 1, blend(body, lit, 0.75));

  const front = facesRight ? x : x + face;
  const pitch = 2.1 * pane;
  const columns = Math.floor((width - face - pane) / pitch);
  const first = front + (width - face - (columns - 1) * pitch - pane) / 2;
  const lowest = Math.min(foot, district.lowest) - 2 * pane;
  const shades: number[][] = [[], [], []];
  const isRibbed = brush.chance(0.5);
  const windowsLit = district.windowsLit * brush.between(0.4, 1.5);
  for (let y = top + 2 * pane; y < lowest; y += 2.6 * pane) {
    // Offices are lit by the floor.
    const share = windowsLit * brush.pick([0.15, 0.6, 1, 2.6]);
    for (let column = 0; column < columns; column++) {
      if (brush.chance(share)) brush.pick(shades).push(first + column * pitch, y);
    }
  }
  if (isRibbed && lowest > top + 2 * pane) {
    const ribs = Array.from({ length: Math.max(0, columns) }, (_, rib) => [
      first + rib * pitch,
      top + 2 * pane,
    ]);
    brush.rects(ribs.flat(), pane, lowest - top, blend(body, lit, 0.13));
  }
  const lamp = brush.pick(district.lamps);
  shades.forEach((corners, shade) => {
    const paint = blend(body, lamp, district.glow * (0.35 + 0.325 * shade));
    brush.rects(corners, isRibbed ? pane : 1.5 * pane, isRibbed ? 1.5 * pane : pane, paint);
  });
}

/** On a roof from -10 to 10, with the light on its right. */
function paintCrown(brush: Brush, { body, lit, lamps, glow }: District, crown: Crown): void {
  const face = blend(body, lit, 0.55);
  switch (crown) {
    case 'flat':
      brush.rect(-6, -2.5, 7, 2.5, body);
      return brush.rect(3, -1.5, 3, 1.5, body);
    case 'mast':
      brush.rect(-5, -2, 10, 2, body);
      brush.polygon([-3, 0, -2.5, -17, -2, 0], body);
      return brush.polygon([2, 0, 2.5, -11, 3, 0], body);
    case 'spire':
      for (const [reach, rise] of [
        [9, 9],
        [6.6, 15],
        [4.2, 21],
      ]) {
        brush.polygon(sag(-reach, 0, reach, 0, -rise), body);
        brush.line(
          sag(-0.72 * reach, -0.42 * rise, 0.72 * reach, -0.42 * rise, -0.46 * rise),
          veil(lamps[0], glow),
          0.6,
        );
      }
      return brush.polygon([-1.4, -19, 0, -46, 1.4, -19], face);
    case 'pyramid':
      brush.polygon([-10, 0, -0.4, -15, 0, -24, 0.4, -15, 10, 0], body);
      return brush.polygon([5, 0, 0.2, -15, 10, 0], face);
    case 'dome':
      brush.rect(-8, -3, 16, 3, body);
      brush.arch(-7, -12, 14, 10, brush.across(-2, 7, body, face, lit));
      return brush.polygon([-1.2, -11, -1.2, -15, 0, -21, 1.2, -15, 1.2, -11], face);
    case 'slant':
      brush.polygon([-10, 0, -10, -11, 10, 0], body);
      return brush.line([-10, -11, 10, -0.3], face, 0.5);
    case 'tank':
      brush.line([-4, 0, -3.6, -3, 0, 0, -0.4, -3, -4, 0], body, 0.35);
      brush.polygon([-4.4, -3, -4.4, -7.4, -2, -9.4, 0.4, -7.4, 0.4, -3], body);
      brush.rect(-0.3, -7.4, 0.6, 4.4, face);
      return brush.rect(4, -2, 2.4, 2, body);
  }
}

/** A roof line that dips for the record: `floor` at `at`, rising to `rim` at `reach` away. */
export function valley(
  at: number,
  reach: number,
  floor: number,
  rim: number,
): (x: number) => number {
  return (x) => floor + (rim - floor) * Math.min(1, Math.abs(x - at) / reach) ** 1.6;
}
