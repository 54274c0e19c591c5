import { mix, scatter } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { PANEL } from '../terrain/stock/courses.ts';
import { FAN, RACK, sign, SQUARE_DARK, SQUARE_LIT, VENT } from '../terrain/stock/fittings.ts';
import { AERIAL, RAILING } from '../terrain/stock/props.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, drawSmoke, puff, type Flurry, type Plume } from './recipes/air.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { drawClouds, paintHaze, paintMist, paintSky, streakCloud } from './recipes/sky.ts';
import { paintDistrict, paintTower, valley, type District, type Tower } from './recipes/towers.ts';
import { drawTrain, metro } from './recipes/trains.ts';

const palette: Palette = {
  haze: 0x8c4890,
  near: 0x181c3c,
  wall: 0x0a0816,
  top: 0xffeaf4,
  lamp: 0xff6cae,
  moon: 0xffb89c,
};
const PINK = 0xf0489c;
const BLUE = 0x4c84f4;
const ORANGE = 0xf88c4c;
const RAIL = 424;

const RECORD: Moon = { x: 640, y: 250, radius: 184, label: 0x8c2060 };

const DISTANCE: District = {
  body: 0x74245c,
  lit: 0xf06c90,
  lightX: RECORD.x,
  pane: 1.3,
  lamps: [palette.moon],
  windowsLit: 0.24,
  glow: 0.6,
  lowest: 460,
  crowns: ['flat', 'mast', 'slant', 'mast'],
};
const HIGH_RISES: District = {
  ...DISTANCE,
  body: 0x2c285c,
  lit: 0xb03c84,
  pane: 2.1,
  lamps: [0x7ca4fc, 0xfc84b8, 0x7ca4fc, 0xfcac80],
  windowsLit: 0.34,
  glow: 0.85,
  lowest: 560,
};
const STREET: District = {
  ...HIGH_RISES,
  body: 0x1c2448,
  lit: 0x743068,
  pane: 4,
  windowsLit: 0.2,
  glow: 0.56,
  lowest: 660,
  crowns: ['flat', 'tank', 'flat'],
};

const BLOCKS: Tower[] = [
  { x: -70, width: 170, top: 190, setbacks: 0, crown: 'flat' },
  { x: 96, width: 124, top: 300, setbacks: 1, crown: 'tank' },
  { x: 1050, width: 116, top: 290, setbacks: 1, crown: 'mast' },
  { x: 1180, width: 170, top: 196, setbacks: 0, crown: 'flat' },
];

/** Strokes on a grid of 4 x 4, which look like writing and say nothing. */
const GLYPHS = [
  [
    [0, 0, 4, 0, 3, 3, 1, 4],
    [2, 1, 1, 2.4],
  ],
  [
    [0, 1, 4, 1],
    [2, 0, 2, 4],
    [0, 4, 1, 2.4],
    [4, 4, 3, 2.4],
  ],
  [
    [0, 0, 4, 0, 4, 4, 0, 4],
    [1, 2, 4, 2],
  ],
  [
    [1, 0, 0, 2],
    [1, 1, 4, 1, 2, 4],
    [0, 4, 1, 3],
  ],
  [
    [0, 0, 0, 4, 4, 2],
    [2, 0, 3.6, 0.6],
  ],
];

function neonTube(
  brush: Brush,
  colour: Colour,
  stroke: (paint: Colour | string, width: number) => void,
): void {
  stroke(veil(colour, 0.16), 7);
  stroke(colour, 2.6);
  brush.faded(0.7, () => stroke(blend(colour, 0xffffff, 0.6), 1));
}

function banner(colour: Colour, glyphs: number): Drawing {
  const height = 28 * glyphs + 12;
  return {
    width: 110,
    height: height + 70,
    paint(brush) {
      brush.glow(55, 35 + height / 2, 55, colour, 0.6, 35 + height / 2);
      brush.box(39, 35, 32, height, 4, veil(blend(palette.near, colour, 0.2), 0.9));
      brush.box(39, 35, 32, height, 4, veil(colour, 0.5), 1.2);
      for (let glyph = 0; glyph < glyphs; glyph++) {
        for (const stroke of GLYPHS[(2 * glyph + glyphs) % GLYPHS.length]) {
          const points = stroke.map((value, at) => 4 * value + (at % 2 ? 47 + 28 * glyph : 47));
          neonTube(brush, colour, (paint, width) => brush.line(points, paint, width));
        }
      }
    },
  };
}

function billboard(word: string, colour: Colour): Drawing {
  const width = 17 * word.length + 26;
  return {
    width: width + 70,
    height: 100,
    paint(brush) {
      brush.glow(35 + width / 2, 50, 35 + width / 2, colour, 0.6, 50);
      brush.box(35, 30, width, 40, 20, veil(blend(palette.near, colour, 0.16), 0.9));
      neonTube(brush, colour, (paint, stroke) =>
        brush.box(35, 30, width, 40, 20, paint, 0.7 * stroke),
      );
      brush.word(word, 35 + width / 2, 51, 25, blend(colour, 0xffffff, 0.35));
    },
  };
}

const SIGNS = [
  { drawing: banner(PINK, 5), x: 98, y: 290 },
  { drawing: banner(BLUE, 3), x: 226, y: 384 },
  { drawing: banner(ORANGE, 4), x: 1182, y: 290 },
  { drawing: billboard('&mut', BLUE), x: 1100, y: 400 },
  { drawing: billboard('fn', ORANGE), x: 30, y: 430 },
];
const CLOUDS = [300, 960, 520, 1180].map((x, at) => ({
  drawing: streakCloud(440 + 30 * at, blend(0x2c1448, 0x6c2060, at / 3), 0xe8608c),
  x,
  y: 170 + 42 * at,
  speed: -9 + at,
}));
const TRAIN = metro(0x4c2c74, 0x9cbcff, 4);
const RAIN: Flurry = {
  colour: 0xe8b4dc,
  alpha: 0.4,
  count: 110,
  across: -70,
  down: 520,
  size: 1.1,
  streak: 20,
  sway: 0,
};
const STEAM: Plume = {
  puff: puff(0xb04c8c),
  across: -50,
  up: 96,
  width: 48,
  alpha: 0.22,
  seconds: 7,
  puffs: 14,
};

function paintNeonEdges(brush: Brush, { x, width, top }: Tower, colour: Colour): void {
  for (const edge of [x + 1, x + width - 1]) {
    neonTube(brush, colour, (paint, stroke) =>
      brush.line([edge, top + 6, edge, top + 140], paint, 0.6 * stroke),
    );
  }
}

function paintMonorail(brush: Brush): void {
  const concrete = 0x4c2464;
  brush.rect(LEFT, RAIL, SPAN, 7, concrete);
  for (let x = LEFT + 180; x < RIGHT; x += SPAN / 5) {
    brush.polygon(
      [
        x - 22,
        RAIL + 6,
        x + 22,
        RAIL + 6,
        x + 5,
        RAIL + 30,
        x + 7,
        FOOT,
        x - 7,
        FOOT,
        x - 5,
        RAIL + 30,
      ],
      concrete,
    );
  }
  const lights = Array.from({ length: 50 }, (_, at) => [LEFT + (at * SPAN) / 50, RAIL + 3]);
  brush.rects(lights.flat(), 5, 1.2, veil(BLUE, 0.7));
  paintHaze(brush, RAIL + 10, 540, 0x8c2c60, 0.85);
}

function paintStreet(brush: Brush): void {
  for (const block of BLOCKS) paintTower(brush, STREET, block);
  paintDistrict(brush, STREET, 54, valley(RECORD.x, 560, 566, 500));
  paintMist(brush, 440, 630, 0x344880, 0.9);
  brush.over(() => {
    for (let x = LEFT + 100; x < RIGHT; x += 200)
      brush.glow(x, 630, 170, brush.pick([PINK, BLUE]), 0.34, 120);
  });
}

/** Lanes of flying cars, as streaks of their lights. */
function drawSkyways({ pen, time }: Life): void {
  for (let car = 0; car < 30; car++) {
    const lane = car % 3;
    const way = lane === 1 ? -1 : 1;
    const x = LEFT + SPAN * scatter(car, 1) + way * time * mix(46, 70, lane / 2);
    const y = 286 + 30 * lane + 5 * scatter(car, 2);
    const colour = way > 0 ? 0xc4d4ff : ORANGE;
    pen
      .ink(colour, 0)
      .fadeTo(colour, 0.7)
      .link(x - way * 30, y, x, y, 1.3);
    pen.ink(HIGH_RISES.body).line(x, y, x + way * 6, y, 3);
  }
}

function drawSigns(life: Life): void {
  const { stamper, time, pulse } = life;
  drawSmoke(life, STEAM, 400, 610);
  drawSmoke(life, STEAM, 930, 610);
  for (const { drawing, x, y } of SIGNS) {
    stamper.ink(0.8 + 0.1 * pulse + 0.1 * Math.sin(time * 0.9 + x));
    stamper.put(drawing, x - drawing.width / 2, y - drawing.height / 2);
  }
}

/** The night market in the rain, under signs and skyways. */
export const cityNeon: Place = {
  palette,
  materials: {
    courses: PANEL,
    fittings: [SQUARE_LIT, SQUARE_DARK, RACK, RACK, FAN, VENT],
    signs: [sign('unsafe'), sign('match', BLUE), sign('impl', ORANGE)],
    props: [RAILING, AERIAL],
  },
  layers: [
    {
      depth: 0,
      foot: 488,
      paint(brush) {
        paintSky(brush, 480, [0x07061a, 0x160c34, 0x3c144c, 0x8c2464, 0xe04c78]);
        paintRecord(brush, { ...palette, haze: 0xe01060 }, RECORD);
      },
      live: (life) => drawSpin(life, palette, RECORD),
    },
    { depth: 0.04, live: (life) => drawClouds(life, CLOUDS, 0.62) },
    {
      depth: 0.09,
      foot: 600,
      paint(brush) {
        paintDistrict(brush, DISTANCE, 28, valley(RECORD.x, 400, 420, 250));
        paintHaze(brush, 280, 490, 0xd04478, 0.85);
      },
      live: drawSkyways,
    },
    {
      depth: 0.17,
      foot: 656,
      paint(brush) {
        const towers: Tower[] = [
          { x: 286, width: 76, top: 214, setbacks: 0, crown: 'slant' },
          { x: 884, width: 70, top: 236, setbacks: 2, crown: 'mast' },
        ];
        towers.forEach((tower, at) => {
          paintTower(brush, HIGH_RISES, tower);
          paintNeonEdges(brush, tower, at ? PINK : BLUE);
        });
        paintDistrict(brush, HIGH_RISES, 48, valley(RECORD.x, 480, 486, 270));
        paintHaze(brush, 380, 600, 0x8c2c60, 0.9);
      },
    },
    {
      depth: 0.26,
      foot: 680,
      paint: paintMonorail,
      live: (life) => drawTrain(life, TRAIN, 900 - 130 * life.time, RAIL + 2, -0.95),
    },
    { depth: 0.4, paint: paintStreet, live: drawSigns },
  ],
  weather: (life) => drawFlurry(life, RAIN),
};
