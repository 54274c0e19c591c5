import { mix, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, paintTruss, sag } from '../print/paths.ts';
import { TILE } from '../terrain/stock/courses.ts';
import { FAN, sign, SQUARE_DARK, SQUARE_LIT, VENT } from '../terrain/stock/fittings.ts';
import { AERIAL, RAILING, weeds } from '../terrain/stock/props.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, type Flurry } from './recipes/air.ts';
import { eachPlot } from './recipes/land.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import {
  drawClouds,
  paintHaze,
  paintMist,
  paintSky,
  paintStars,
  streakCloud,
} from './recipes/sky.ts';
import { paintDistrict, paintTower, valley, type District } from './recipes/towers.ts';

const palette: Palette = {
  haze: 0xc898a0,
  near: 0x36406c,
  wall: 0x131730,
  top: 0xfff4e4,
  lamp: 0xffbe90,
  moon: 0xfffaec,
};
const SUNLIT = 0xffd4b0;
const ROOFS = 0x46507e;

const RECORD: Moon = { x: 850, y: 300, radius: 172, label: 0xf8a07c };
/** The cable car's pylons stand a half of the layer apart. */
const CABLE = { x: 150, y: 352, droop: 62 };

const DISTANCE: District = {
  body: 0xb8a8c4,
  lit: 0xffe8cc,
  lightX: RECORD.x,
  pane: 1.4,
  lamps: [palette.moon],
  windowsLit: 0.1,
  glow: 0.6,
  lowest: 430,
  crowns: ['flat', 'mast', 'slant', 'pyramid'],
};
const UPTOWN: District = {
  ...DISTANCE,
  body: 0x6c7cb0,
  lit: SUNLIT,
  pane: 2.4,
  lamps: [SUNLIT, 0xc4e0f4],
  windowsLit: 0.3,
  glow: 0.7,
  lowest: 500,
  crowns: ['flat', 'mast', 'slant', 'dome', 'pyramid'],
};

const HIGH_CLOUDS = [260, 1120, 560, -20].map((x, at) => ({
  drawing: streakCloud(420 + 30 * at, blend(0x7c98cc, 0xe8bcbc, at / 4), 0xffe0c8),
  x,
  y: 164 + 26 * at,
  speed: 5 - 0.6 * at,
}));
const DUST: Flurry = {
  colour: palette.moon,
  alpha: 0.55,
  count: 26,
  across: 9,
  down: -6,
  size: 2,
  streak: 0,
  sway: 14,
};

function balloon(cloth: Colour, stripe: Colour): Drawing {
  return {
    width: 64,
    height: 88,
    paint(brush) {
      brush.at(32, 0, 1, () => {
        brush.line([-6, 68, -4, 79, 4, 79, 6, 68], ROOFS, 0.8);
        brush.box(-5, 78, 10, 8, [0, 0, 2, 2], ROOFS);
        [1, 0.72, 0.44, 0.15].forEach((girth, gore) => {
          const side = [...curve([0, 2, 36, 2, 40, 36, 18, 54]), 6, 69];
          for (const turn of [-1, 1]) {
            brush.at(
              0,
              0,
              turn * girth,
              () => brush.polygon([-0.5, 2, ...side, -0.5, 69], gore % 2 ? stripe : cloth),
              1,
            );
          }
        });
        brush.over(() =>
          brush.rect(
            -32,
            0,
            64,
            70,
            brush.across(-30, 30, veil(ROOFS, 0.55), veil(ROOFS, 0.1), veil(SUNLIT, 0.45)),
          ),
        );
      });
    },
  };
}

const BALLOONS = [
  { drawing: balloon(0xe07c68, 0xfde8d4), x: 500, y: 200, scale: 1 },
  { drawing: balloon(0x5c8cbc, 0xfde8d4), x: 610, y: 290, scale: 0.52 },
  { drawing: balloon(0xf0a078, 0xc86c70), x: 1110, y: 220, scale: 0.66 },
];

const GONDOLA: Drawing = {
  width: 28,
  height: 40,
  paint(brush) {
    brush.line([10, 2, 18, 2, 14, 2, 17, 9, 14, 16], ROOFS, 1.5);
    brush.box(2, 16, 24, 22, 6, brush.across(2, 26, 0x7c5474, 0xc07874));
    brush.rects([5, 20, 15, 20], 8, 8, SUNLIT);
  },
};

/** Heaps of it right across a layer, lit along their tops, and gone by `base`. */
function paintFog(brush: Brush, base: number, body: Colour, lit: Colour): void {
  for (const [tallest, light] of [
    [104, lit],
    [66, blend(body, lit, 0.55)],
  ]) {
    for (let x = LEFT; x < RIGHT; x += brush.between(16, 34)) {
      const swell = Math.sin((4 * Math.PI * (x + base)) / SPAN) ** 2;
      const rise = mix(26, tallest, swell * brush.between(0.6, 1));
      const radius = rise * brush.between(0.4, 0.55);
      const top = base - rise;
      brush.disc(x, top + radius, radius, brush.down(top, top + 1.5 * radius, light, body));
    }
  }
  brush.cut(() => paintMist(brush, base - 42, base - 4, 0, 1));
}

function paintRays(brush: Brush): void {
  const { x, y } = RECORD;
  const fade = [veil(palette.moon, 0.2), veil(palette.moon, 0)];
  for (let angle = 0.22; angle < Math.PI - 0.3; angle += brush.between(0.24, 0.36)) {
    const far = [angle, angle + 0.11].flatMap((edge) => [
      x + 760 * Math.cos(edge),
      y + 90 - 760 * Math.sin(edge),
    ]);
    const isLow = Math.sin(angle) < 0.5;
    const light = isLow ? brush.across(x, far[0], ...fade) : brush.down(y + 90, 40, ...fade);
    brush.polygon([x, y + 90, ...far], light);
  }
}

/** Mansards, chimney pots and washing, in the shade that the sun has not reached. */
function paintRooftops(brush: Brush): void {
  const eavesAt = valley(760, 620, 596, 516);
  eachPlot(brush, 84, 132, (x, width) => {
    const eaves = eavesAt(x + width / 2) + brush.between(-12, 12);
    const ridge = eaves - 30;
    const stack = x + brush.between(14, width - 34);
    brush.rect(stack, ridge - 16, 20, 18, ROOFS);
    brush.rects(
      [2, 8.5, 15].flatMap((pot) => [stack + pot, ridge - 23]),
      3.4,
      8,
      0x8c6880,
    );
    brush.rect(x < RECORD.x ? stack + 18.5 : stack, ridge - 16, 1.5, 16, veil(SUNLIT, 0.7));
    brush.rect(x, eaves, width + 1, FOOT - eaves, blend(0x5c608c, 0x7c6c90, brush.between(0, 1)));
    brush.polygon(
      [x - 2, eaves, x + 12, ridge, x + width - 12, ridge, x + width + 2, eaves],
      ROOFS,
    );
    const slope =
      x < RECORD.x ? [x + width - 12, ridge, x + width + 2, eaves] : [x + 12, ridge, x - 2, eaves];
    brush.line(slope, veil(SUNLIT, 0.6), 1.4);
    for (let at = x + 20; at < x + width - 24; at += 25) {
      brush.arch(at - 2, eaves - 22, 14, 19, 0x626a98);
      brush.arch(at + 1, eaves - 19, 8, 14, brush.chance(0.3) ? 0xd8a48c : palette.near);
      for (let y = eaves + 12; y < 640; y += 28)
        brush.rect(at, y, 10, 16, brush.chance(0.15) ? 0xb88c88 : ROOFS);
    }
  });
}

function paintCableway(brush: Brush): void {
  const { y, droop } = CABLE;
  for (let x = CABLE.x; x < RIGHT; x += SPAN / 2) {
    paintTruss(brush, x, y, 640, 13, 0x5a669c, 1.3);
    brush.line([x - 20, y, x + 20, y], 0x5a669c, 3.5);
    brush.line(sag(x, y - 1, x + SPAN / 2, y - 1, droop), 0x5a669c, 1.1);
  }
}

function drawGondolas({ stamper, time }: Life): void {
  for (let car = 0; car < 5; car++) {
    const along = LEFT + (car * SPAN) / 5 + 22 * time;
    const share = wrap(along / (SPAN / 2));
    const y = CABLE.y + 4 * CABLE.droop * share * (1 - share);
    stamper.ink().centre(GONDOLA, CABLE.x + along, y + 14, 0.85, 0.04 * Math.sin(time * 1.4 + car));
  }
}

function drawBalloons({ stamper, time }: Life): void {
  for (const { drawing, x, y, scale } of BALLOONS) {
    const bob = 7 * Math.sin(time * 0.3 + x);
    stamper.ink(mix(0.7, 1, scale)).centre(drawing, x + 6 * scale * time, y + bob, scale);
  }
}

/** Above the roofs at sunrise, with the towers standing in fog. */
export const cityDawn: Place = {
  palette,
  materials: {
    courses: TILE,
    fittings: [SQUARE_LIT, SQUARE_LIT, SQUARE_DARK, SQUARE_DARK, FAN, VENT],
    signs: ['boot', 'wake', 'uptime'].map((word) => sign(word)),
    props: [AERIAL, RAILING, weeds(), RAILING],
  },
  layers: [
    {
      depth: 0,
      foot: 480,
      paint(brush) {
        paintSky(brush, 460, [0x122a62, 0x24488a, 0x5c8cc4, 0xb4c0d8, 0xffd0b4, 0xffdcac]);
        paintStars(brush, 60, 110);
        paintRays(brush);
        paintRecord(brush, { ...palette, haze: 0xffc898 }, RECORD);
      },
      live: (life) => drawSpin(life, palette, RECORD),
    },
    {
      depth: 0.04,
      live(life) {
        drawClouds(life, HIGH_CLOUDS, 0.6);
        drawBalloons(life);
        drawBirds(life, 0x7c6c94, 11, 880 - 18 * life.time, 226);
      },
    },
    {
      depth: 0.09,
      foot: 560,
      paint(brush) {
        paintDistrict(brush, DISTANCE, 27, valley(RECORD.x, 480, 436, 350));
        paintHaze(brush, 340, 470, 0xf8ccb4, 0.95);
      },
    },
    { depth: 0.12, foot: 500, paint: (brush) => paintFog(brush, 498, 0xf0c0b4, 0xfff2dc) },
    {
      depth: 0.18,
      foot: 640,
      paint(brush) {
        paintTower(brush, UPTOWN, { x: 236, width: 70, top: 300, setbacks: 3, crown: 'spire' });
        paintTower(brush, UPTOWN, { x: 40, width: 66, top: 270, setbacks: 0, crown: 'slant' });
        paintTower(brush, UPTOWN, { x: 1170, width: 72, top: 310, setbacks: 2, crown: 'dome' });
        paintDistrict(brush, UPTOWN, 44, valley(RECORD.x, 560, 530, 400));
        paintHaze(brush, 390, 560, 0xb09cbc, 0.95);
      },
    },
    { depth: 0.22, foot: 576, paint: (brush) => paintFog(brush, 574, 0xa898bc, 0xffd8c0) },
    { depth: 0.26, foot: 640, paint: paintCableway, live: drawGondolas },
    {
      depth: 0.38,
      paint(brush) {
        paintRooftops(brush);
        paintHaze(brush, 530, 650, 0x464c7c, 0.75);
      },
    },
  ],
  weather: (life) => drawFlurry(life, DUST),
};
