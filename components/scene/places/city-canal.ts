import { mix, scatter, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { sag } from '../print/paths.ts';
import { STONE } from '../terrain/stock/courses.ts';
import { ARCHED_DARK, ARCHED_LIT, ROUND_DARK, ROUND_LIT, sign } from '../terrain/stock/fittings.ts';
import { RAILING, STREET_LAMP, weeds } from '../terrain/stock/props.ts';
import { ivy } from '../terrain/stock/trims.ts';
import { FOOT, LEFT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, type Flurry } from './recipes/air.ts';
import { eachPlot } from './recipes/land.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import {
  drawClouds,
  drawTwinkles,
  paintHaze,
  paintSky,
  paintStars,
  streakCloud,
} from './recipes/sky.ts';
import { paintDistrict, paintTower, valley, type District, type Tower } from './recipes/towers.ts';

const palette: Palette = {
  haze: 0x58a89c,
  near: 0x0e343e,
  wall: 0x06151b,
  top: 0xf2fbea,
  lamp: 0xffb070,
  moon: 0xfdf0cc,
};
const WATERLINE = 548;
const IRON = 0x1f5a64;
const FRONTS = [0x1f5560, 0x27606a, 0x3c5660, 0x1c4c5c, 0x465a5e];

const RECORD: Moon = { x: 540, y: 244, radius: 168, label: 0xdc9068 };
/** The houses part here, for a side canal with a bridge over it. */
const BRIDGE = { from: 350, to: 650 };
const WHEEL = { x: 1010, y: 268, radius: 112, cabins: 16 };

const OLD_TOWN: District = {
  body: 0x4c8c88,
  lit: 0xd8dcb0,
  lightX: RECORD.x,
  pane: 1.6,
  lamps: [palette.moon],
  windowsLit: 0.16,
  glow: 0.7,
  lowest: 470,
  crowns: ['pyramid', 'dome', 'slant', 'flat', 'pyramid'],
};
const CLOUDS = [200, 820, 60, 1200, 660].map((x, at) => ({
  drawing: streakCloud(
    390 + 30 * at,
    blend(0x1a5866, 0x6ca894, at / 4),
    blend(0x74b4a0, 0xffe0ac, at / 4),
  ),
  x,
  y: 166 + 34 * at,
  speed: 5 - 0.6 * at,
}));
const LEAVES: Flurry = {
  colour: 0xd88c58,
  alpha: 0.7,
  count: 22,
  across: -24,
  down: 26,
  size: 2.6,
  streak: 3,
  sway: 20,
};

/** The right half of each kind of gable, on a front from -10 to 10, from the eaves up. */
const GABLES = [
  [10, 0, 10, -3, 7.5, -3, 7.5, -6.5, 5, -6.5, 5, -10, 2.5, -10, 2.5, -13.5, 0, -13.5],
  [10, 0, 7, -2, 5.4, -5, 4.6, -10, 5.4, -10.6, 3, -13, 0, -14],
  [10, 0, 1.6, -12, 1.6, -14.5, 0, -14.5],
  [10.6, 0, 10.6, -1.6, 9, -1.6, 7, -7, 0, -7],
];

const SPOKES: Drawing = {
  width: 2 * WHEEL.radius + 12,
  height: 2 * WHEEL.radius + 12,
  paint(brush) {
    const { radius, cabins } = WHEEL;
    brush.at(radius + 6, radius + 6, 1, () => {
      for (const ring of [1, 0.9, 0.45])
        brush.disc(0, 0, radius * ring, IRON, ring === 1 ? 2.2 : 1.2);
      for (let angle = 0; angle < TURN - 0.01; angle += TURN / cabins) {
        const [across, down] = [radius * Math.cos(angle), radius * Math.sin(angle)];
        brush.line([0, 0, across, down], IRON, 1.2);
        for (const out of [0.3, 0.45, 0.6, 0.75, 0.9]) {
          brush.glow(across * out, down * out, 6, palette.lamp, 0.55);
          brush.disc(across * out, down * out, 1.1, palette.moon);
        }
      }
      brush.glow(0, 0, 26, palette.lamp, 0.8);
      brush.disc(0, 0, 5, palette.moon);
    });
  },
};

const CABIN: Drawing = {
  width: 14,
  height: 16,
  paint(brush) {
    brush.box(1, 3, 12, 12, [6, 6, 4, 4], 0x2a646a);
    brush.rects([3.2, 7, 7.6, 7], 3.2, 3.6, palette.lamp);
  },
};

const BARGE: Drawing = {
  width: 150,
  height: 62,
  paint(brush) {
    brush.glow(70, 44, 66, palette.lamp, 0.4, 16);
    brush.box(28, 13, 84, 18, [4, 10, 0, 0], 0x17434e);
    for (let x = 34; x < 102; x += 12) {
      brush.box(x, 17, 8, 7, 1.5, blend(palette.near, palette.lamp, 0.85));
      for (let y = 42; y < 60; y += 4)
        brush.rect(x + brush.between(-2, 2), y, 8, 1.5, veil(palette.lamp, (60 - y) / 40));
    }
    brush.rect(42, 5, 4, 9, palette.near);
    brush.polygon([6, 27, 110, 29, 146, 23, 134, 39, 14, 39], palette.near);
  },
};

function paintHouse(brush: Brush, x: number, width: number): void {
  const middle = x + width / 2;
  const eaves = brush.between(366, 410) - Math.min(34, Math.abs(middle - RECORD.x) / 18);
  const front = brush.pick(FRONTS);
  const half = brush.pick(GABLES);
  brush.rect(x, eaves, width, WATERLINE - eaves, front);
  for (const side of [-1, 1]) {
    brush.at(middle, eaves + 0.5, (side * width) / 20, () => {
      brush.polygon([-0.1, 0, ...half, -0.1, half.at(-1)!], front);
      brush.line(
        half,
        blend(front, palette.moon, side * (RECORD.x - middle) > 0 ? 0.5 : 0.16),
        0.5,
      );
    });
  }
  brush.rect(x, eaves, 1.2, WATERLINE - eaves, veil(palette.near, 0.6));
  const panes: number[][] = [[], [], [], []];
  brush.pick(panes).push(middle - 3.5, eaves - 15);
  for (let y = eaves + 9; y < WATERLINE - 28; y += 23) {
    for (const share of [0.22, 0.5, 0.78]) brush.pick(panes).push(x + share * width - 3.5, y);
  }
  const glass = [
    palette.near,
    palette.near,
    blend(front, palette.lamp, 0.36),
    blend(front, palette.lamp, 0.78),
  ];
  panes.forEach((corners, shade) => brush.rects(corners, 7, 12, blend(front, glass[shade], 0.85)));
  brush.rects(
    panes.flat().map((value, at) => value + (at % 2 ? 5 : 0)),
    7,
    1,
    front,
  );
}

function paintBridge(brush: Brush): void {
  const { from, to } = BRIDGE;
  const bay = (to - from) / 3;
  const deck = sag(from - 6, 506, to + 6, 506, -16);
  const arches = [2, 1, 0].flatMap((arch) =>
    sag(
      from + (arch + 0.92) * bay,
      WATERLINE,
      from + (arch + 0.08) * bay,
      WATERLINE,
      arch === 1 ? -46 : -36,
    ),
  );
  brush.polygon([...deck, to + 6, WATERLINE, ...arches, from - 6, WATERLINE], 0x1c4c58);
  brush.line(sag(from, 498, to, 498, -16), 0x1c4c58, 1.4);
  for (let at = 0; at < deck.length; at += 2)
    brush.line([deck[at], deck[at + 1], deck[at], deck[at + 1] - 8], 0x1c4c58, 1);
  for (let at = 0; at < arches.length; at += 2) {
    brush.glow(arches[at], arches[at + 1] - 1, 7, palette.lamp, 0.6);
    brush.disc(arches[at], arches[at + 1] - 1, 1.1, palette.moon);
  }
}

/** Painted twice from one seed: upright, and upside down in the water. */
function paintQuay(brush: Brush): void {
  eachPlot(brush, 42, 62, (x, width) => {
    if (x + width < BRIDGE.from + 30 || x > BRIDGE.to - 30) paintHouse(brush, x, width);
  });
  paintBridge(brush);
  brush.rect(BRIDGE.to, WATERLINE - 11, SPAN - (BRIDGE.to - BRIDGE.from), 11, 0x16424c);
  for (let x = BRIDGE.to + 50; x < BRIDGE.from + SPAN; x += 130) {
    brush.line([x, WATERLINE - 10, x, WATERLINE - 36], palette.near, 1.4);
    brush.glow(x, WATERLINE - 37, 24, palette.lamp, 0.7);
    brush.disc(x, WATERLINE - 37, 2, palette.moon);
  }
}

function paintCanal(brush: Brush): void {
  const depth = FOOT - WATERLINE;
  brush.rect(LEFT, WATERLINE, SPAN, depth, brush.down(WATERLINE, 660, 0x9cc0a0, 0x3c8480));
  brush.at(0, WATERLINE * 1.7, 1, () => paintQuay(brush.afresh()), -0.7);
  brush.rect(
    LEFT,
    WATERLINE,
    SPAN,
    depth,
    brush.down(WATERLINE, 680, veil(0x1c5c64, 0.35), veil(0x124450, 0.92)),
  );
  for (let ripple = 0; ripple < 240; ripple++) {
    const y = brush.between(WATERLINE + 4, 690);
    const paint = veil(brush.pick([0x1a5058, 0x1a5058, 0x3c8480]), 0.6);
    brush.ellipse(LEFT + brush.between(0, SPAN), y, brush.between(14, 54), 1.1, paint);
  }
  paintQuay(brush.afresh());
  paintHaze(brush, 250, 470, 0x2c6c70, 0.34);
}

function paintBelfry(brush: Brush, x: number, top: number): void {
  const tower: Tower = { x: x - 20, width: 40, top, setbacks: 2, crown: 'pyramid' };
  paintTower(brush, { ...OLD_TOWN, body: 0x3c787c, windowsLit: 0 }, tower);
  brush.glow(x - 4, top + 20, 34, palette.lamp, 0.6);
  brush.disc(x - 4, top + 20, 11, palette.moon);
  brush.line([x - 9, top + 16, x - 4, top + 20, x + 2, top + 13], IRON, 1.4);
}

function drawWheel({ stamper, time }: Life): void {
  const { x, y, radius, cabins } = WHEEL;
  const turn = time * 0.09;
  stamper.ink().centre(SPOKES, x, y, 1, turn);
  for (let cabin = 0; cabin < cabins; cabin++) {
    const angle = turn + (cabin * TURN) / cabins;
    stamper.centre(CABIN, x + radius * Math.cos(angle), y + radius * Math.sin(angle) + 6);
  }
}

function drawWater({ pen, stamper, time }: Life): void {
  for (let glint = 0; glint < 64; glint++) {
    const turns = time * 0.35 + scatter(glint, 1);
    const down = scatter(glint, 2);
    const isMoonlight = glint % 2 === 0;
    const stray = scatter(glint, Math.floor(turns)) - 0.5;
    const x = RECORD.x + stray * (isMoonlight ? mix(90, 230, down) : SPAN) + 8 * wrap(turns);
    const y = mix(WATERLINE + 5, 655, down);
    const strength = Math.sin(wrap(turns) * Math.PI);
    const reach = mix(6, 22, down) * strength;
    pen.ink(isMoonlight ? palette.moon : palette.lamp, (isMoonlight ? 0.55 : 0.3) * strength);
    pen.line(x - reach, y, x + reach, y, 1.4);
  }
  stamper.ink().centre(BARGE, 150 + 17 * time, 566 + Math.sin(time * 1.3), 0.9);
}

/** The old quarter on an autumn night: gables, a bridge and a wheel, and all of it again in the water. */
export const cityCanal: Place = {
  palette,
  materials: {
    courses: STONE,
    fittings: [ARCHED_LIT, ARCHED_DARK, ROUND_LIT, ROUND_DARK],
    signs: ['pipe', 'stream', 'flush'].map((word) => sign(word)),
    trim: ivy([0x163c38, 0x1e4c40, 0x1e4c40, 0x54402c]),
    props: [STREET_LAMP, RAILING, weeds(), RAILING],
  },
  layers: [
    {
      depth: 0,
      foot: 480,
      paint(brush) {
        paintSky(brush, 470, [0x041824, 0x093446, 0x17606a, 0x58a08c, 0xc8d4a4, 0xffdca4]);
        paintStars(brush, 280, 280);
        paintRecord(brush, { ...palette, haze: 0xf0bc8c }, RECORD);
      },
      live(life) {
        drawSpin(life, palette, RECORD);
        drawTwinkles(life, 12, 70);
      },
    },
    { depth: 0.04, live: (life) => drawClouds(life, CLOUDS, 0.55) },
    {
      depth: 0.1,
      foot: 600,
      paint(brush) {
        paintBelfry(brush, 216, 262);
        paintTower(brush, OLD_TOWN, { x: 812, width: 76, top: 318, setbacks: 1, crown: 'dome' });
        paintDistrict(brush, OLD_TOWN, 27, valley(RECORD.x, 340, 440, 342));
        paintHaze(brush, 300, 500, 0xb4cca4, 0.8);
        const { x, y } = WHEEL;
        brush.line([x - 52, 480, x, y, x + 52, 480], IRON, 4);
      },
      live: drawWheel,
    },
    { depth: 0.26, paint: paintCanal, live: drawWater },
  ],
  weather: (life) => drawFlurry(life, LEAVES),
};
