import { mix, scatter, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { sag, trace } from '../print/paths.ts';
import { HARBOUR } from './dressing/harbour.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, type Flurry } from './recipes/air.ts';
import { paintRidge } from './recipes/land.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { jagged, reversed } from './recipes/shapes.ts';
import { paintCumulus, paintHaze, paintSky, paintStars } from './recipes/sky.ts';
import { drawGlitter, paintRipples, type Water } from './recipes/water.ts';

const palette: Palette = {
  haze: 0x7890b4,
  near: 0x1e2c46,
  wall: 0x0a101c,
  top: 0xf0f4ff,
  lamp: 0xffc9a0,
  moon: 0xfff0e0,
};
const OXIDE = 0x8a4a52;
const SUNLIT = 0xe89c84;
const FOG = 0xb4b8cc;
const FOAM = 0xdce4f0;

const RECORD: Moon = { x: 372, y: 268, radius: 138, label: 0xd88c80 };
const STRAIT: Water = { far: 468, near: 640 };
/** Where the bridge would vanish, and how far off each of its towers is. */
const VANISHING_X = 1190;
const TOWERS = [1.22, 1.98, 2.74, 3.5, 4.26, 5.02, 5.78];
const TOWER_SPACING = 0.76;
/** Heights above the eye: the road, where the cables cross a tower, and a tower's foot. */
const [DECK, SADDLE, FOOTING] = [62, 376, -112];
const LANTERN = { x: 1086, y: 282 };
const RAIN: Flurry = {
  colour: FOAM,
  alpha: 0.34,
  count: 80,
  across: -130,
  down: 520,
  size: 1.1,
  streak: 22,
  sway: 0,
};

const FREIGHTER: Drawing = {
  width: 150,
  height: 44,
  paint(brush) {
    const hull = 0x445474;
    for (let x = 42; x < 128; x += 11) {
      for (let tier = brush.between(1, 3.6), y = 23; tier >= 1; tier--, y -= 5)
        brush.rect(x, y, 10.3, 4.5, brush.pick([0x96707c, 0x60789c, 0x8890a8]));
    }
    brush.rect(17, 9, 18, 19, FOG);
    brush.rect(19, 2, 6, 7, OXIDE);
    brush.rects([20, 12, 25, 12, 30, 12, 20, 18, 30, 18], 3, 2, hull);
    brush.polygon([8, 28, 130, 28, 134, 24, 148, 24, 139, 38, 12, 38], hull);
    brush.ellipse(72, 38.5, 72, 1.2, veil(FOAM, 0.6));
  },
};

const SAILBOAT: Drawing = {
  width: 64,
  height: 76,
  paint(brush) {
    brush.polygon([...sag(30, 2, 6, 58, 7), 30, 58], brush.across(6, 30, 0xd8c0b8, 0x8c94b4));
    brush.polygon([33, 8, 60, 59, ...sag(56, 58, 34, 56, -3)], 0x7884a4);
    brush.line([31.5, 1, 31.5, 62], palette.near, 1.4);
    brush.polygon([3, 62, 62, 61, 52, 71, 9, 71], 0x2c3c5c);
    brush.ellipse(31, 71.5, 30, 1.4, veil(FOAM, 0.6));
  },
};

/** Where a point of the bridge is seen, from its distance and its height above the eye. */
function project(distance: number, height: number, aside = 0): [number, number] {
  return [VANISHING_X + (aside - 1290) / distance, STRAIT.far - height / distance];
}

function steelAt(distance: number, colour: Colour): Colour {
  return blend(colour, FOG, Math.min(0.8, 0.17 * (distance - 1)));
}

/** One cable, with its hangers, from a tower towards the eye. */
function paintCable(brush: Brush, tower: number, length: number, aside: number): void {
  const steel = steelAt(tower, OXIDE);
  const heightAt = (share: number): number =>
    mix(DECK + 22, SADDLE, (1 - (2 * share * length) / TOWER_SPACING) ** 2);
  const cable = trace(28, (share) => project(tower - share * length, heightAt(share), aside));
  for (let step = 1; step < 28; step++) {
    const [x, y] = cable.slice(2 * step);
    const [, deck] = project(tower - (step / 28) * length, DECK);
    brush.line([x, y, x, deck], veil(steel, 0.7), 1.3 / tower);
  }
  brush.line(cable, steel, 4.6 / tower);
  for (let step = 1; aside > 0 && step < 28; step += 2) {
    brush.glow(cable[2 * step], cable[2 * step + 1], 16 / tower, palette.lamp, 0.6);
    brush.disc(cable[2 * step], cable[2 * step + 1], 2 / tower, palette.moon);
  }
}

function paintBridgeTower(brush: Brush, distance: number): void {
  const [steel, lit] = [steelAt(distance, OXIDE), steelAt(distance, SUNLIT)];
  brush.at(...project(distance, 0), 1 / distance, () => {
    for (const y of [-366, -290, -214, -138]) {
      brush.rect(-26, y, 52, 34, steel);
      brush.cut(() => brush.arch(-18, y + 18, 36, 20, 0));
      for (let x = -14; x < 16; x += 7) brush.rect(x, y + 3, 1.4, 11, veil(lit, 0.45));
    }
    for (const y of [-44, 24]) {
      for (const side of [-1, 1]) brush.line([22 * side, y, -22 * side, y + 64], steel, 5);
    }
    for (const x of [-26, 26]) {
      [-388, -290, -138].forEach((top, tier) => {
        const half = 6 + 1.6 * tier;
        brush.rect(x - half, top, 2 * half, -FOOTING - top, steel);
        brush.rect(x + half - 3.4, top, 3.4, -FOOTING - top, lit);
      });
      brush.polygon([x - 4, -388, x, -404, x + 4, -388], steel);
    }
    brush.box(-50, 90, 100, 24, [8, 8, 0, 0], steelAt(distance, 0x4c5878));
    brush.rect(-40, 114, 80, 70, brush.down(114, 184, veil(steel, 0.5), veil(steel, 0)));
    brush.ellipse(0, 114, 70, 2.4, veil(FOAM, 0.6));
  });
}

function paintBridge(brush: Brush): void {
  for (const tower of TOWERS.toReversed()) {
    const length = tower === TOWERS[0] ? 0.26 : TOWER_SPACING;
    const steel = steelAt(tower - length / 2, OXIDE);
    const along = (heightAt: (step: number) => number): number[] =>
      trace(40, (share, step) => project(tower - share * length, heightAt(step)));
    paintBridgeTower(brush, tower);
    paintCable(brush, tower, length, -26);
    const [road, chord] = [along(() => DECK), along(() => DECK - 17)];
    brush.polygon([...road, ...reversed(chord)], veil(steel, 0.45));
    for (const bar of [road, chord, along((step) => DECK - 17 * (step % 2))])
      brush.line(bar, steel, 2.6 / tower);
    paintCable(brush, tower, length, 26);
  }
}

function drawCars({ pen, time }: Life): void {
  for (let car = 0; car < 14; car++) {
    const share = wrap(scatter(car, 91) + (car % 2 ? 0.012 : -0.012) * time);
    const distance = mix(1, 4, share);
    const x = VANISHING_X - 1290 / distance;
    const y = STRAIT.far - (DECK + 5) / distance;
    pen.ink(car % 2 ? SUNLIT : palette.moon, Math.min(1, 5 * (1 - share)));
    pen.line(x, y, x + 9 / distance, y, 4 / distance);
  }
}

/** The edge of the storm, which never crosses to the record's side. */
function paintStorm(brush: Brush): void {
  for (let x = 820; x < 1400; x += brush.between(14, 40)) {
    const paint = brush.down(230, STRAIT.far, veil(0x3c4c70, 0.3), veil(0x3c4c70, 0.04));
    const width = brush.between(24, 80);
    brush.polygon([x, 230, x + width, 230, x + width - 58, STRAIT.far, x - 58, STRAIT.far], paint);
  }
  paintCumulus(brush, 690, 392, 360, 84, 0x9ca0c0, 0xf8d4c0);
  paintCumulus(brush, 1010, 270, 620, 190, 0x4c5a84, 0xe0b4ac);
  paintCumulus(brush, 1190, 250, 600, 220, 0x404e76, 0x9c90ac);
  paintCumulus(brush, 1290, 226, 520, 190, 0x36446a, 0x70749c);
  paintCumulus(brush, 40, 400, 380, 70, 0xa4a4c0, 0xf8d4c0);
}

/** A stack of rock, lit from the left. */
function paintCrag(
  brush: Brush,
  x: number,
  foot: number,
  width: number,
  height: number,
  rock: Colour,
): void {
  const [left, right, top] = [x - 0.2 * width, x + 0.22 * width, foot - height];
  const west = jagged(brush, [x - width / 2, foot, left, top], 6, 0.035 * width);
  const east = jagged(brush, [right, top + 2, x + width / 2, foot], 6, 0.035 * width);
  brush.polygon([...west, ...east], rock);
  const ridge = jagged(brush, [x - 0.06 * width, top, x - 0.26 * width, foot], 7, 0.05 * width);
  brush.polygon([...west, ...ridge], blend(rock, SUNLIT, 0.2));
  for (const share of [0.02, 0.14]) {
    const cleft = [x + share * width, top + 8, x + 1.8 * share * width, foot - 4];
    brush.line(jagged(brush, cleft, 5, 0.03 * width), blend(rock, palette.wall, 0.25), 1.6);
  }
  for (let surf = 0; surf < 9; surf++) {
    const at = x + width * brush.between(-0.55, 0.55);
    brush.ellipse(at, foot + brush.between(-1, 4), 0.1 * width, 1.6, veil(FOAM, 0.45));
  }
}

function paintLighthouse(brush: Brush): void {
  const rock = 0x3a4868;
  paintCrag(brush, LANTERN.x + 20, 540, 300, 109, rock);
  brush.at(LANTERN.x, LANTERN.y, 1, () => {
    brush.polygon([26, 152, 26, 132, 46, 117, 68, 132, 68, 152], 0x6c7898);
    brush.line([22, 134, 46, 116, 72, 134], blend(OXIDE, rock, 0.4), 4);
    brush.rects([35, 136, 52, 136], 6, 8, palette.lamp);
    for (let band = 0; band < 5; band++) {
      const [y, half] = [16 + 27.2 * band, 12 + 2 * band];
      const [lit, dim] = band % 2 ? [0xc07870, 0x5c4058] : [0xe8d8d4, 0x74809c];
      const drum = [-half, y, half, y, half + 2, y + 27.6, -half - 2, y + 27.6];
      brush.polygon(drum, brush.across(-half, half, lit, blend(lit, dim, 0.7), dim));
      if (band % 2 === 0) brush.arch(-2, y + 10, 4, 9, palette.near);
    }
    brush.glow(0, 0, 96, palette.lamp, 0.75);
    brush.rect(-9, -9, 18, 21, palette.moon);
    brush.rects([-10, -9, -0.6, -9, 8.8, -9], 1.2, 21, palette.near);
    brush.polygon([-13, -9, -5, -18, 0, -30, 5, -18, 13, -9], palette.near);
    brush.line([-18, 6, -18, 14, 18, 14, 18, 6, -18, 6], palette.near, 1.2);
    brush.polygon([-19, 13, 19, 13, 13, 19, -13, 19], palette.near);
  });
}

/** The beam goes round, so it is longest when side on. */
function drawBeam({ pen, time }: Life): void {
  const { x, y } = LANTERN;
  const reach = 330 * Math.sin(0.5 * time - 2.6);
  pen.light(palette.moon, 0.5).fadeTo(palette.moon, 0);
  pen.triangle(x, y, x + reach, y - 30, x + reach, y + 22);
}

function drawShipping(life: Life): void {
  const { stamper, time } = life;
  drawGlitter(life, STRAIT, palette.moon, 24, RECORD.x, 230);
  stamper.ink().centre(FREIGHTER, 330 + 5 * time, 468);
}

function drawSailboats({ stamper, time }: Life): void {
  for (let boat = 0; boat < 2; boat++) {
    const swell = Math.sin(1.1 * time + 2 * boat);
    const x = 470 + 520 * boat - 9 * time;
    const y = 522 + 26 * boat + 1.5 * swell;
    stamper.ink().centre(SAILBOAT, x, y, -0.8 - 0.2 * boat, 0.05 * swell);
  }
}

/** A bridge over a strait, with clear sky at one end and a storm at the other. */
export const boundary: Place = {
  palette,
  materials: HARBOUR,
  wander: 60,
  layers: [
    {
      depth: 0,
      foot: 480,
      paint(brush) {
        paintSky(brush, STRAIT.far, [0x101a34, 0x2a3c64, 0x5c749c, 0xb0acc0, 0xf4ccb4]);
        paintStars(brush, 120, 240);
        brush.glow(1180, 380, 620, 0x34446c, 0.9, 420);
        paintRecord(brush, { ...palette, haze: SUNLIT }, RECORD);
      },
      live(life) {
        drawSpin(life, palette, RECORD);
        drawBirds(life, 0x54608c, 6, 420 - 12 * life.time, 200);
      },
    },
    { depth: 0.03, foot: 480, paint: paintStorm },
    {
      depth: 0.06,
      paint(brush) {
        paintRidge(brush, 452, 13, 3, veil(0x8c94b4, 0.8));
        paintRidge(brush, 464, 7, 5, 0x7884a8);
        const sea = brush.down(STRAIT.far, 660, 0xa4a8c0, 0x5c749c, 0x3c5078, 0x2c3c60);
        brush.rect(LEFT, STRAIT.far, SPAN, FOOT - STRAIT.far, sea);
        brush.over(() => {
          brush.glow(RECORD.x, STRAIT.far + 10, 300, 0xffdcc4, 0.8, 190);
          brush.glow(1160, STRAIT.far, 520, 0x34446c, 0.7, 200);
        });
        paintRipples(brush, STRAIT, 420, [0x3c5078, 0x4c6088, 0x9ca8c4]);
      },
      live: drawShipping,
    },
    {
      depth: 0.14,
      foot: 640,
      paint(brush) {
        paintBridge(brush);
        paintCrag(brush, -150, 584, 420, 226, 0x3c4868);
        paintLighthouse(brush);
        paintHaze(brush, 440, 620, palette.haze, 0.3);
      },
      live(life) {
        drawCars(life);
        drawBeam(life);
        drawSailboats(life);
      },
    },
    {
      depth: 0.3,
      paint(brush) {
        for (let x = LEFT + 180; x < RIGHT; x += brush.between(280, 460)) {
          paintCrag(brush, x, 622, brush.between(90, 150), brush.between(34, 58), 0x283858);
          paintCrag(brush, x + 70, 626, 60, 24, 0x243250);
        }
      },
    },
  ],
  weather: (life) => drawFlurry(life, RAIN),
};
