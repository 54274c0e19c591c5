import { mix, scatter } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { paintTruss, sag, trace } from '../print/paths.ts';
import { BRICK } from '../terrain/stock/courses.ts';
import { ARCHED_DARK, ARCHED_LIT, FAN, sign, VENT } from '../terrain/stock/fittings.ts';
import { AERIAL, RAILING, STREET_LAMP } from '../terrain/stock/props.ts';
import { FESTOON } from '../terrain/stock/trims.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawSmoke, puff, type Plume } from './recipes/air.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import {
  drawClouds,
  drawTwinkles,
  paintHaze,
  paintMist,
  paintSky,
  paintStars,
  streakCloud,
} from './recipes/sky.ts';
import { paintDistrict, paintTower, valley, type District, type Tower } from './recipes/towers.ts';
import { drawTrain, metro } from './recipes/trains.ts';

const palette: Palette = {
  haze: 0x6f86d6,
  near: 0x18204e,
  wall: 0x0a0d22,
  top: 0xf4f0ff,
  lamp: 0xffb47c,
  moon: 0xffeedb,
};
const GLOW = 0xffb096;
const STEEL = 0x283c88;
const DECK = 484;

const RECORD: Moon = { x: 1010, y: 284, radius: 168, label: 0xee8a78 };

const DISTANCE: District = {
  body: 0x6c78bc,
  lit: 0xf6b8b0,
  lightX: RECORD.x,
  pane: 1.3,
  lamps: [palette.moon],
  windowsLit: 0.16,
  glow: 0.6,
  lowest: 440,
  crowns: ['flat', 'mast', 'pyramid', 'slant', 'flat'],
};
const MIDTOWN: District = {
  ...DISTANCE,
  body: 0x2c4090,
  lit: 0xc898b4,
  pane: 2.2,
  lamps: [0xffd0a0, 0xffbc8c, 0xdce6ff],
  windowsLit: 0.3,
  glow: 0.95,
  lowest: 520,
  crowns: ['flat', 'mast', 'pyramid', 'flat', 'dome', 'slant'],
};
const TENEMENTS: District = {
  ...MIDTOWN,
  body: 0x263880,
  lit: 0x4c64b4,
  pane: 3.4,
  lamps: [palette.lamp],
  windowsLit: 0.22,
  glow: 0.6,
  lowest: 680,
  crowns: ['tank', 'flat', 'tank', 'flat'],
};

const LANDMARKS: Tower[] = [
  { x: 606, width: 80, top: 290, setbacks: 3, crown: 'spire' },
  { x: 700, width: 58, top: 338, setbacks: 2, crown: 'pyramid' },
  { x: 372, width: 76, top: 336, setbacks: 3, crown: 'mast' },
  { x: -110, width: 80, top: 270, setbacks: 1, crown: 'slant' },
];
/** A tower whose windows are a level meter. */
const METER = { x: 500, top: 322, columns: 6, rows: 17 };
/** The crane that stands over the record as its tone arm. */
const CRANE = { x: 1232, top: 206, hook: 1096 };

const CLOUDS = [700, 1210, 90, 560, 300, 980].map((x, at) => ({
  drawing: streakCloud(
    380 + 26 * at,
    blend(0x34489c, 0x9a7cbc, at / 5),
    blend(0x9c8cd0, 0xffc4a8, at / 5),
  ),
  x,
  y: 172 + 32 * at,
  speed: 6 - 0.6 * at,
}));
const SEARCHLIGHTS = [470, 740];
const TRAIN = metro(0x34428e, 0xffd2a4, 5);
const STEAM: Plume = {
  puff: puff(0x8c94dc),
  across: 60,
  up: 84,
  width: 40,
  alpha: 0.26,
  seconds: 9,
  puffs: 16,
};

const SEARCHLIGHT: Drawing = {
  width: 46,
  height: 250,
  paint(brush) {
    const beam = brush.down(
      0,
      250,
      veil(palette.moon, 0),
      veil(palette.moon, 0.1),
      veil(palette.moon, 0.2),
    );
    for (const inset of [1, 8]) brush.polygon([inset, 0, 46 - inset, 0, 24, 250, 22, 250], beam);
  },
};

const AIRSHIP: Drawing = {
  width: 132,
  height: 50,
  paint(brush) {
    brush.polygon([8, 4, 20, 4, 38, 20, 20, 38, 8, 38, 14, 21], 0x34428e);
    brush.ellipse(70, 21, 60, 17, brush.down(4, 38, 0x4c5cb0, 0x3a4898, 0xc898b8));
    for (const bow of [-11, 0, 11]) brush.line(sag(11, 21, 129, 21, bow), veil(STEEL, 0.4), 0.8);
    brush.box(60, 37, 28, 7, [0, 0, 5, 3], STEEL);
    brush.rects([64, 39, 70, 39, 76, 39, 82, 39], 3, 2.4, palette.lamp);
    brush.word('git log', 72, 21, 12, veil(palette.moon, 0.75));
  },
};

function paintCrane(brush: Brush, { x, top, hook }: typeof CRANE): void {
  const steel = 0x28347c;
  const [tip, tail] = [hook - 14, x + 66];
  paintTruss(brush, x, top, 480, 11, steel, 1.3);
  brush.polygon([x - 6, top, x, top - 36, x + 6, top], steel);
  brush.line([tip + 40, top - 7, x, top - 36, tail - 6, top], steel, 0.9);
  brush.line([tail, top, tip, top, tip + 6, top - 7, x, top - 7], steel, 1.8);
  brush.line(
    trace(26, (share, step) => [mix(tip, x, share), top - 7 * (step % 2)]),
    steel,
    1,
  );
  brush.rect(tail - 22, top - 2, 20, 15, steel);
  brush.box(x - 19, top + 1, 15, 12, [0, 0, 0, 5], steel);
  brush.rect(x - 16, top + 4, 7, 5, palette.lamp);
  for (const cable of [-2.5, 2.5])
    brush.line([hook + cable, top, hook + cable, top + 62], steel, 0.8);
  brush.at(hook, top + 62, 1, () =>
    brush.polygon([-7, 0, 7, 0, 7, 12, 2, 15, 0, 27, -2, 15, -7, 12], steel),
  );
  brush.glow(hook, top + 90, 20, 0xffffff, 0.9);
}

function paintElevatedRailway(brush: Brush): void {
  const bay = SPAN / 8;
  brush.rect(LEFT, DECK, SPAN, 5, STEEL);
  brush.rect(LEFT, DECK, SPAN, 1, veil(GLOW, 0.3));
  for (let x = LEFT + 60; x < RIGHT; x += bay) {
    const rib = sag(x, DECK + 62, x + bay, DECK + 62, -52);
    brush.line(rib, STEEL, 3.5);
    for (let at = 2; at < rib.length - 2; at += 2)
      brush.line([rib[at], DECK + 4, rib[at], rib[at + 1]], STEEL, 1.2);
    brush.rect(x - 5, DECK, 10, FOOT - DECK, STEEL);
    brush.line([x, DECK, x, DECK - 34, x + 12, DECK - 34], STEEL, 1.4);
    brush.line(sag(x + 10, DECK - 33, x + bay + 10, DECK - 33, 6), veil(STEEL, 0.8), 0.8);
  }
}

function drawSearchlights({ stamper, time }: Life): void {
  for (let light = 0; light < SEARCHLIGHTS.length; light++) {
    const angle = 0.36 * Math.sin(time * 0.23 + 2.4 * light + 0.2);
    const x = SEARCHLIGHTS[light];
    stamper
      .ink()
      .centre(SEARCHLIGHT, x + 162 * Math.sin(angle), 420 - 162 * Math.cos(angle), 1.3, angle);
  }
}

function drawMeter({ pen, time, pulse }: Life): void {
  const { x, top, columns, rows } = METER;
  for (let column = 0; column < columns; column++) {
    const swing = 0.5 + 0.5 * Math.sin(time * mix(1.1, 2.3, scatter(column, 1)) + 5 * column);
    const level = rows * (0.3 + 0.45 * swing + 0.2 * pulse);
    for (let row = 0; row < level; row++) {
      pen.ink(blend(GLOW, palette.moon, row / rows), 0.7 * Math.min(1, level - row));
      pen.block(x + 14 + 8 * column, top + 6 + 6 * (rows - row), 6, 3);
    }
  }
}

/** Downtown at the blue hour, with a crane for the record's tone arm. */
export const city: Place = {
  palette,
  materials: {
    courses: BRICK,
    fittings: [ARCHED_LIT, ARCHED_LIT, ARCHED_LIT, ARCHED_DARK, ARCHED_DARK, FAN, VENT],
    signs: ['main', 'HEAD', 'init', 'origin'].map((word) => sign(word)),
    trim: FESTOON,
    props: [STREET_LAMP, RAILING, AERIAL, RAILING],
  },
  layers: [
    {
      depth: 0,
      foot: 488,
      paint(brush) {
        paintSky(brush, 480, [0x061034, 0x0e2868, 0x2450a4, 0x6478bc, 0xe0a0a4, 0xffcca0]);
        paintStars(brush, 330, 300);
        paintRecord(brush, { ...palette, haze: 0xf89c90 }, RECORD);
      },
      live(life) {
        drawSpin(life, palette, RECORD);
        drawTwinkles(life, 14, 105);
      },
    },
    {
      depth: 0.04,
      live(life) {
        drawClouds(life, CLOUDS, 0.6);
        drawSearchlights(life);
        life.stamper
          .ink()
          .centre(AIRSHIP, 660 + 7 * life.time, 132 + 3 * Math.sin(life.time * 0.4), 0.9);
      },
    },
    {
      depth: 0.09,
      foot: 560,
      paint(brush) {
        paintDistrict(brush, DISTANCE, 26, valley(RECORD.x, 420, 440, 366));
        paintHaze(brush, 330, 480, 0xf0a4a0, 0.9);
      },
    },
    {
      depth: 0.17,
      foot: 640,
      paint(brush) {
        paintCrane(brush, CRANE);
        for (const tower of LANDMARKS) paintTower(brush, MIDTOWN, tower);
        paintDistrict(brush, MIDTOWN, 44, valley(RECORD.x, 420, 480, 412));
        brush.over(() => brush.glow(646, 226, 76, palette.lamp, 0.75));
        const meter: Tower = {
          x: METER.x - 4,
          width: 70,
          top: METER.top,
          setbacks: 0,
          crown: 'flat',
        };
        paintTower(brush, { ...MIDTOWN, windowsLit: 0 }, meter);
        paintHaze(brush, 400, 560, 0x5064b0, 0.94);
        brush.over(() => brush.glow(RECORD.x, 470, 520, GLOW, 0.5, 110));
      },
      live: drawMeter,
    },
    {
      depth: 0.26,
      foot: 680,
      paint: paintElevatedRailway,
      live: (life) => drawTrain(life, TRAIN, 330 + 84 * life.time, DECK, 0.9),
    },
    {
      depth: 0.38,
      paint(brush) {
        paintDistrict(brush, TENEMENTS, 46, valley(640, 700, 572, 520));
        paintMist(brush, 500, 640, 0x2c4088, 0.85);
        brush.over(() => {
          for (let x = LEFT + 90; x < RIGHT; x += SPAN / 5) brush.glow(x, 636, 200, GLOW, 0.3, 96);
        });
      },
      live(life) {
        drawSmoke(life, STEAM, 70, 540);
        drawSmoke(life, STEAM, 1080, 580);
      },
    },
  ],
};
