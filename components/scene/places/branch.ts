import { scatter, wrap } from '../curves.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { sag, trace } from '../print/paths.ts';
import { CONSERVATORY } from './dressing/conservatory.ts';
import { FOOT, LEFT, SPAN, TOP, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, type Flurry } from './recipes/air.ts';
import { drawHanging } from './recipes/clockwork.ts';
import { eachPlot } from './recipes/land.ts';
import {
  paintClump,
  paintFern,
  paintFrond,
  paintPalm,
  paintTree,
  type Tree,
} from './recipes/plants.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { angles, paintSpokes, polar, reversed } from './recipes/shapes.ts';
import { paintHaze, paintMist, paintShaft, paintSky } from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x6fa26c,
  near: 0x143c30,
  wall: 0x081614,
  top: 0xf0fad8,
  lamp: 0xc8d488,
  moon: 0xfaf6cc,
};
const IRONWORK = 0x3c7458;

/** The record is the heart of the great rose window. */
const RECORD: Moon = { x: 540, y: 232, radius: 118, label: 0x9cb470 };
const DOME = { spring: 430, across: 560, up: 470 };
const FIG: Tree = { bark: 0x3a7054, leaves: [0x3c7856, 0x589460, 0x8cb870], forks: 4 };
const WATERFALL = { x: 700, top: 420, foot: 570, width: 34 };
const POLLEN: Flurry = {
  colour: palette.moon,
  alpha: 0.6,
  count: 36,
  across: 7,
  down: -9,
  size: 2.2,
  streak: 0,
  sway: 16,
};
/** Where each hangs, and how far above the window's top. */
const VINES = [
  [60, 330],
  [290, 300],
  [335, 380],
  [770, 350],
  [830, 290],
  [880, 400],
  [985, 330],
  [1380, 280],
];

/** The crowns of the two nearest palms, and the side on which each has a frond that sways. */
const LEFT_PALM = { x: 10, y: 280, side: 1 };
const RIGHT_PALM = { x: 1270, y: 240, side: -1 };
const NEAR_PALMS = [RIGHT_PALM, LEFT_PALM];

const VINE: Drawing = {
  width: 40,
  height: 520,
  paint(brush) {
    const stem = trace(43, (share) => [20 + 4 * Math.sin(share * 15), 512 * share]);
    brush.line(stem, 0x1c4c38, 1.8);
    for (let at = 2; at < stem.length; at += 2) {
      const [side, size] = [at % 4 ? 1 : -1, Math.min(9, 3 + (stem.length - at) / 3)];
      const leaf = brush.pick([0x1c4c38, 0x28603e, 0x3c7848]);
      brush.ellipse(stem[at] + side * 0.7 * size, stem[at + 1], size, size / 2, leaf, side * 0.7);
    }
  },
};

const FROND: Drawing = {
  width: 220,
  height: 170,
  paint: (brush) => paintFrond(brush, { x: 2, y: 85 }, 230, -0.62, 0x1c4c38),
};

/** A point on the dome: `side` is from -1 to 1 across it, and `height` from 0 to 1 up it. */
function onDome(side: number, height: number): [number, number] {
  const bulge = 46 * (1 - side * side) * Math.cos((height * TURN) / 4);
  return [
    RECORD.x + side * DOME.across * Math.cos((height * TURN) / 4),
    DOME.spring - DOME.up * Math.sin((height * TURN) / 4) - bulge,
  ];
}

function paintDome(brush: Brush): void {
  const rib = (at: number): number => Math.sin((at * Math.PI) / 24);
  for (let pane = 0; pane < 70; pane++) {
    const [column, row] = [Math.floor(brush.between(-12, 12)), Math.floor(brush.between(0, 9))];
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].flatMap(([x, y]) => onDome(rib(column + x), (row + y) / 12));
    brush.polygon(corners, veil(brush.pick([palette.moon, palette.moon, IRONWORK]), 0.16));
  }
  for (let at = -12; at <= 12; at++) {
    const line = trace(24, (height) => onDome(rib(at), height));
    brush.line([line[0], FOOT, ...line], veil(IRONWORK, 0.8), at % 3 ? 1.2 : 4.5);
  }
  for (let row = 0; row < 11; row++)
    brush.line(
      trace(24, (share) => onDome(2 * share - 1, row / 12)),
      veil(IRONWORK, 0.8),
      row % 3 ? 1.2 : 3.5,
    );
}

/** The lower house that joins one dome to the next. */
function paintWing(brush: Brush): void {
  const x = RECORD.x + SPAN / 2;
  for (let radius = 60; radius <= 240; radius += 60)
    brush.arch(
      x - radius,
      400 - radius,
      2 * radius,
      500,
      veil(IRONWORK, 0.8),
      radius === 240 ? 4.5 : 1.4,
    );
  paintSpokes(brush, { x, y: 400 }, angles(24).slice(12), [60, 240], veil(IRONWORK, 0.8), 1.4);
}

function paintRoseWindow(brush: Brush): void {
  const { x, y, radius } = RECORD;
  brush.cut(() => brush.disc(x, y, radius + 62, 0));
  angles(18).forEach((angle, petal) => {
    const edge = (side: number): number[] =>
      trace(8, (share) =>
        polar(
          RECORD,
          radius + 3 + 56 * share,
          angle + side * 0.17 * Math.cos((share * TURN) / 4) ** 0.7,
        ),
      );
    const outline = [...edge(1), ...reversed(edge(-1))];
    brush.polygon(outline, veil(petal % 2 ? palette.moon : 0xf0d890, 0.42));
    brush.line(outline, IRONWORK, 1.8);
    brush.disc(...polar(RECORD, radius + 50, angle + TURN / 36), 7, IRONWORK, 1.4);
  });
  brush.disc(x, y, radius + 2, IRONWORK, 3);
  brush.disc(x, y, radius + 62, IRONWORK, 4.5);
}

function paintGrove(brush: Brush): void {
  paintTree(brush, FIG, { x: 1040, y: 610 }, 470, -0.06);
  for (const [x, y] of [
    [170, 330],
    [290, 400],
    [420, 450],
    [1330, 360],
  ])
    paintPalm(brush, { x, y }, 640, 112, 0x3e7a58);
  const { x, top, foot, width } = WATERFALL;
  brush.polygon([x - 130, 640, ...sag(x - 74, 470, x + 90, 450, -58), x + 150, 640], 0x386c54);
  brush.box(
    x - width / 2,
    top,
    width,
    foot - top,
    [12, 12, 0, 0],
    brush.down(top, foot, 0xb0d4ac, 0x6ca488),
  );
  for (const [across, down] of [
    [-50, 22],
    [46, 12],
    [-72, 62],
    [80, 50],
    [-48, 100],
    [56, 96],
  ])
    paintClump(brush, { x: x + across, y: top + down }, 22, down < 40 ? 0x589460 : 0x468258);
  paintMist(brush, 420, 610, 0x3c7858, 1);
}

function drawWaterfall({ pen, time }: Life): void {
  const { x, top, foot, width } = WATERFALL;
  for (let streak = 0; streak < 16; streak++) {
    const fallen = wrap(time * 0.6 + scatter(streak, 71));
    const at = x + (width - 6) * (streak / 15 - 0.5);
    const y = top + 6 + (foot - top - 30) * fallen ** 1.5;
    pen
      .ink(palette.moon, 0.5 * Math.sin(fallen * Math.PI))
      .line(at, y, at, y + 8 + 18 * fallen, 1.4);
  }
}

function drawButterflies({ pen, time }: Life): void {
  for (let fly = 0; fly < 7; fly++) {
    const phase = TURN * scatter(fly, 72);
    const x = LEFT + (SPAN * fly) / 7 + 13 * time + 40 * Math.sin(time * 0.5 + phase);
    const y =
      330 + 170 * scatter(fly, 73) + 24 * Math.sin(time * 0.9 + phase) + 4 * Math.sin(time * 4);
    const open = 1.5 + 4.5 * Math.abs(Math.sin(time * 6 + phase));
    pen.place(x, y, 1, 1, 0.5 * Math.sin(time + phase)).ink(fly % 2 ? 0xe8a478 : 0xd8e4b0, 0.85);
    pen.triangle(0, 0, -open, -5, -0.7 * open, 3.5).triangle(0, 0, open, -5, 0.7 * open, 3.5);
  }
  pen.unplace();
}

function drawLeaves(life: Life): void {
  const { stamper, time } = life;
  stamper.ink();
  for (let vine = 0; vine < VINES.length; vine++)
    drawHanging(
      life,
      VINE,
      VINES[vine][0],
      -VINES[vine][1],
      0.02 * Math.sin(time * 0.7 + 1.7 * vine),
    );
  for (const { x, y, side } of NEAR_PALMS) {
    const angle = side * (0.25 + 0.05 * Math.sin(time * 0.8 + side));
    stamper.centre(
      FROND,
      x + side * 108 * Math.cos(angle),
      y + side * 108 * Math.sin(angle),
      side,
      angle,
    );
  }
  drawButterflies(life);
}

/** A glasshouse at noon, where everything that grows divides. */
export const branch: Place = {
  palette,
  materials: CONSERVATORY,
  layers: [
    {
      depth: 0.05,
      foot: 560,
      paint(brush) {
        paintSky(brush, 400, [0x1c5044, 0x4c8c66, 0x9cc280, 0xdce4a0]);
        paintRecord(brush, { ...palette, haze: 0xdcdc94 }, RECORD);
      },
      live(life) {
        drawSpin(life, palette, RECORD);
        drawBirds(life, 0x5c946c, 6, 860 + 12 * life.time, 150);
      },
    },
    {
      depth: 0.05,
      foot: 620,
      paint(brush) {
        paintDome(brush);
        paintWing(brush);
        paintRoseWindow(brush);
        brush.line([RECORD.x, TOP, RECORD.x, DOME.spring - DOME.up], IRONWORK, 4);
        paintHaze(brush, 200, 470, 0xbcd490, 0.7);
      },
    },
    {
      depth: 0.11,
      foot: 620,
      paint(brush) {
        eachPlot(brush, 70, 130, (x) => {
          const y = brush.between(400, 450) - Math.min(130, Math.abs(x - RECORD.x) / 4);
          paintPalm(brush, { x, y }, 600, brush.between(62, 90), 0x74a870);
        });
        eachPlot(brush, 40, 70, (x) =>
          paintClump(brush, { x, y: brush.between(470, 500) }, 44, 0x68a06c),
        );
        paintMist(brush, 390, 530, 0x80b078, 1);
      },
    },
    {
      depth: 0.2,
      foot: 690,
      paint(brush) {
        paintGrove(brush);
        for (const x of [250, 350, 620, 700])
          paintShaft(brush, x, 26, 0.6 * x - 330, 600, palette.moon, 0.11);
      },
      live: drawWaterfall,
    },
    {
      depth: 0.34,
      paint(brush) {
        eachPlot(brush, 90, 150, (x) =>
          paintFern(brush, { x, y: brush.between(590, 630) }, 100, 0x2c6448),
        );
        paintMist(brush, 550, 660, 0x265a42, 1);
        paintPalm(brush, LEFT_PALM, FOOT, 190, 0x1c4c38);
        paintPalm(brush, RIGHT_PALM, FOOT, 180, 0x1c4c38);
        eachPlot(brush, 130, 220, (x) => paintFern(brush, { x, y: 690 }, 108, 0x1c4a38));
        paintMist(brush, 640, FOOT, palette.near, 1);
      },
      live: drawLeaves,
    },
  ],
  weather: (life) => drawFlurry(life, POLLEN),
};
