import { blend, type Colour } from '../ink/colour.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, paintTruss, sag } from '../print/paths.ts';
import { BRICK } from '../terrain/stock/courses.ts';
import { ARCHED_DARK, ARCHED_LIT, FAN, sign, VENT } from '../terrain/stock/fittings.ts';
import { RAILING, STREET_LAMP, weeds } from '../terrain/stock/props.ts';
import { FESTOON } from '../terrain/stock/trims.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, drawSmoke, puff, type Flurry, type Plume } from './recipes/air.ts';
import { eachPlot, paintViaduct } from './recipes/land.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import {
  drawClouds,
  paintHaze,
  paintMist,
  paintSky,
  paintStars,
  streakCloud,
} from './recipes/sky.ts';

const palette: Palette = {
  haze: 0xd9604e,
  near: 0x4c1e3a,
  wall: 0x1f0e1b,
  top: 0xffe6d2,
  lamp: 0xff9f68,
  moon: 0xffd3a6,
};
const SHEDS = 0x6a2c48;
const TRAIN = 0x7c3048;
const DECK = 372;

const RECORD: Moon = { x: 678, y: 212, radius: 160, label: 0xe27c64 };
const CLOUDS = [330, 1040, 170, 1180, 260, 930, 480, -40].map((x, at) => ({
  drawing: streakCloud(
    400 + 24 * at,
    blend(0x8c2c50, 0xe0684e, at / 8),
    blend(0xe8745c, 0xffc48c, at / 8),
  ),
  x,
  y: 158 + 19 * at,
  speed: 7 - 0.5 * at,
}));
const CHIMNEYS = [70, 560, 930, 1250];
const SOOT: Plume = {
  puff: puff(0x84304c),
  across: -150,
  up: 66,
  width: 34,
  alpha: 0.3,
  seconds: 14,
  puffs: 22,
};
const STEAM: Plume = {
  puff: puff(0xffd0a8),
  across: -270,
  up: 104,
  width: 52,
  alpha: 0.42,
  seconds: 6,
  puffs: 34,
};
const EMBERS: Flurry = {
  colour: palette.lamp,
  alpha: 0.8,
  count: 40,
  across: 16,
  down: -22,
  size: 1.5,
  streak: 4,
  sway: 9,
};

const ENGINE: Drawing = {
  width: 300,
  height: 56,
  paint(brush) {
    brush.polygon(
      [70, 26, 300, 6, 300, 42],
      brush.across(70, 300, veil(palette.moon, 0.6), veil(palette.moon, 0)),
    );
    const cab = [2, 42, 2, 12, 0, 9, 26, 9, 24, 20];
    const boiler = [
      34, 20, 36, 14, 42, 14, 44, 20, 56, 20, 54, 7, 65, 7, 63, 20, 69, 25, 69, 34, 77, 42,
    ];
    brush.polygon([...cab, ...boiler], TRAIN);
    brush.rect(8, 15, 10, 8, veil(palette.moon, 0.8));
    brush.glow(70, 27, 26, palette.moon, 0.9);
  },
};

const CARRIAGE: Drawing = {
  width: 66,
  height: 28,
  paint(brush) {
    brush.box(2, 1, 62, 22, [7, 7, 0, 0], TRAIN);
    brush.rect(0, 19, 66, 2, TRAIN);
    for (let x = 9; x < 56; x += 10.5)
      brush.rect(x, 7, 6, 7, veil(palette.moon, brush.between(0.35, 0.85)));
    for (const x of [14, 52]) brush.disc(x, 24, 4, TRAIN);
  },
};

/** Gables, spires and saw-toothed works, lowest under the record. */
function paintRoofs(
  brush: Brush,
  base: number,
  colour: Colour,
  size: number,
  isLit: boolean,
): void {
  eachPlot(brush, 0.6 * size, 1.3 * size, (x, width) => {
    const y = base - brush.between(10, 70) * Math.min(1.3, 0.35 + Math.abs(x - RECORD.x) / 750);
    const roof = brush.pick([
      [0, 0, 0.5, -0.45 * width, 1, 0],
      [0, 0, 0.2, 0, 0.2, -12, 0.45, -14, 0.5, -44, 0.55, -14, 0.8, -12, 0.8, 0, 1, 0],
      [0, 0, 0.5, -10, 0.5, 0, 1, -10],
      [0, 0, 0.15, 0, 0.2, -62, 0.38, -62, 0.43, 0, 1, 0],
    ]);
    const outline = roof.map((value, at) => (at % 2 ? y + value : x + value * (width + 1)));
    brush.polygon([x, FOOT, ...outline, x + width + 1, FOOT], colour);
    for (let pane = 0; isLit && pane < 3; pane++) {
      const light = veil(palette.moon, brush.between(0.2, 0.7));
      brush.rect(x + brush.between(4, width - 7), brush.between(y + 6, base + 10), 2.5, 4, light);
    }
  });
  brush.rect(LEFT, base, SPAN, FOOT - base, colour);
}

function paintGasholder(brush: Brush, x: number): void {
  const steel = 0x86384e;
  brush.box(x - 69, 440, 138, 200, [40, 40, 0, 0], brush.down(440, 560, steel, veil(steel, 0)));
  for (let post = 0; post < 6; post++) {
    const at = x - 75 * Math.cos((post * Math.PI) / 5);
    brush.line([at, 402 - 9 * Math.sin((post * Math.PI) / 5), at, 560], steel, 2.5);
  }
  for (const y of [404, 426, 448]) brush.line(sag(x - 75, y, x + 75, y, -9), steel, 2);
}

function paintWaterTower(brush: Brush, x: number, y: number): void {
  paintTruss(brush, x, y + 50, 560, 44, SHEDS, 2.4);
  brush.at(x, y, 1, () => {
    brush.polygon([-36, 0, 0, -26, 36, 0, 31, 0, 31, 46, 16, 58, -16, 58, -31, 46, -31, 0], SHEDS);
    brush.line([0, -26, 0, -42], SHEDS, 2);
    brush.line([31, 2, 31, 46], veil(palette.lamp, 0.5), 1.5);
    for (const hoop of [14, 32]) brush.line(sag(-30, hoop, 30, hoop, 3), TRAIN, 1.5);
  });
}

function paintSheds(brush: Brush): void {
  eachPlot(brush, 90, 150, (x, width) => {
    const [y, third] = [brush.between(512, 548), (width + 1) / 3];
    const teeth = [0, 1, 2].flatMap((tooth) => [
      x + tooth * third,
      y,
      x + (tooth + 1) * third,
      y - 20,
    ]);
    const roof = brush.chance(0.5) ? teeth : sag(x, y + 8, x + width + 1, y + 8, -30);
    brush.polygon([x, FOOT, ...roof, x + width + 1, FOOT], SHEDS);
    for (let pane = 0; pane < 5; pane++) {
      const light = veil(palette.lamp, brush.between(0.04, 0.24));
      brush.rect(x + 12 + (pane * (width - 24)) / 5, y + 16, 7, 12, light);
    }
  });
}

function paintYard(brush: Brush, x: number): void {
  const shine = brush.down(566, 640, veil(palette.lamp, 0), veil(palette.lamp, 0.4));
  for (let rail = -18; rail <= 18; rail++) {
    const out = (rail >> 1) + 0.2 * (rail & 1);
    brush.line(
      curve([x + 26 * out, 566, x + 30 * out, 590, x + 60 * out, 600, x + 110 * out, 660]),
      shine,
      1.1,
    );
  }
  brush.glow(x, 566, 300, palette.haze, 0.6, 50);
  for (const [at, scale] of [
    [-150, 0.5],
    [-98, 0.5],
    [20, 0.42],
    [116, 0.62],
    [180, 0.62],
    [244, 0.62],
  ]) {
    brush.at(x + at, 574 + 26 * scale, scale, () => {
      brush.box(-9, -54, 18, 10, 3, SHEDS);
      brush.box(-48, -46, 96, 36, 18, brush.down(-46, -10, TRAIN, palette.near, palette.near));
      brush.rect(-52, -12, 104, 4, palette.near);
      for (const wheel of [-36, -22, 22, 36]) brush.disc(wheel, -4, 6, palette.near);
    });
  }
}

function paintPoles(brush: Brush): void {
  for (let x = LEFT + 140; x < RIGHT; x += SPAN / 4) {
    brush.line([x, 454, x, FOOT], palette.near, 4);
    brush.line([x - 16, 478, x, 468, x + 16, 478], palette.near, 2.5);
    brush.line([x, 504, x + 24, 492], palette.near, 4);
    brush.glow(x, 504, 14, palette.lamp, 0.8);
    for (const arm of [-16, 16]) {
      brush.line(
        sag(x + arm, 478, x + arm + SPAN / 4, 478, 34 + 0.4 * arm),
        veil(palette.near, 0.7),
        1,
      );
    }
  }
}

/** A railway town at sunset, where things keep running in the background. */
export const daemons: Place = {
  palette,
  materials: {
    courses: BRICK,
    fittings: [ARCHED_LIT, ARCHED_LIT, ARCHED_LIT, ARCHED_DARK, ARCHED_DARK, FAN, FAN, VENT],
    signs: ['crond', 'PID 1', 'sshd', 'nohup', 'initd'].map((word) => sign(word)),
    trim: FESTOON,
    props: [RAILING, STREET_LAMP, weeds(), weeds()],
  },
  wander: 500,
  layers: [
    {
      depth: 0,
      foot: 400,
      paint(brush) {
        paintSky(brush, 420, [0x1a1030, 0x4a1a44, 0xa8364a, 0xee7c52, 0xf8a868]);
        paintStars(brush, 170, 260);
        paintRecord(brush, palette, RECORD);
      },
      live: (life) => drawSpin(life, palette, RECORD),
    },
    {
      depth: 0.04,
      live(life) {
        drawClouds(life, CLOUDS, 0.62);
        drawBirds(life, 0x6a2646, 9, 780 + 14 * life.time, 165);
      },
    },
    {
      depth: 0.1,
      foot: 520,
      paint(brush) {
        paintRoofs(brush, 352, 0xc8524e, 30, false);
        paintHaze(brush, 310, 420, 0xf08458, 0.75);
        for (const x of CHIMNEYS)
          brush.polygon([x - 6, 384, x - 3, 290, x + 3, 290, x + 6, 384], 0xac444e);
        paintRoofs(brush, 384, 0xac444e, 42, true);
        paintHaze(brush, 340, 420, 0xc8504c, 0.75);
      },
      live(life) {
        for (const x of CHIMNEYS) drawSmoke(life, SOOT, x, 289);
      },
    },
    {
      depth: 0.18,
      foot: 600,
      paint(brush) {
        paintViaduct(brush, DECK, FOOT, 30, 0x9c3e4e);
        brush.rect(LEFT, DECK, SPAN, 1.2, veil(palette.lamp, 0.35));
        paintMist(brush, DECK + 3, 490, 0xa44850, 1);
      },
      live(life) {
        const x = 420 + 46 * life.time;
        drawSmoke(life, STEAM, x + 47, DECK - 29);
        life.stamper.ink().centre(ENGINE, x + 120, DECK - 11, 0.8);
        for (let car = 0; car < 8; car++)
          life.stamper.centre(CARRIAGE, x - 26 - 52.8 * car, DECK - 11, 0.8);
      },
    },
    {
      depth: 0.32,
      paint(brush) {
        for (const x of [132, 926]) paintGasholder(brush, x);
        paintSheds(brush);
        paintWaterTower(brush, 218, 268);
        paintYard(brush, 590);
        paintPoles(brush);
        paintHaze(brush, 540, 680, 0x84404c, 0.5);
      },
    },
  ],
  weather: (life) => drawFlurry(life, EMBERS),
};
