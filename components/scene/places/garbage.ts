import { mix, progress, scatter, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { paintTruss, trace } from '../print/paths.ts';
import { SCRAPYARD } from './dressing/scrapyard.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, drawSmoke, puff, type Flurry, type Plume } from './recipes/air.ts';
import { drawHanging } from './recipes/clockwork.ts';
import { paintHeap, paintJunk } from './recipes/junk.ts';
import { drawLabelMarks, paintRecord, type Moon } from './recipes/record.ts';
import { angles, jagged, paintSpokes, polar } from './recipes/shapes.ts';
import {
  drawClouds,
  paintHaze,
  paintMist,
  paintShaft,
  paintSky,
  streakCloud,
} from './recipes/sky.ts';

const palette: Palette = {
  haze: 0xb48868,
  near: 0x362a2c,
  wall: 0x140e0e,
  top: 0xfff0e0,
  lamp: 0xff9c5c,
  moon: 0xffe8cc,
};
const SMOG = 0xe8b48c;
const FAR_STEEL = 0x94705c;
const STEEL = 0x54403c;
const SKY = [0x1c242c, 0x3c4448, 0x84706c, 0xcc9474, 0xf4c89c];
const HORIZON = 420;

const RECORD: Moon = { x: 620, y: 250, radius: 172, label: 0xbc7054 };
const CLOUDS = [180, 1090, 420, 880].map((x, at) => ({
  drawing: streakCloud(380 + 30 * at, blend(0x5c5858, 0xb08468, at / 4), SMOG),
  x,
  y: 176 + 38 * at,
  speed: 5 - 0.6 * at,
}));
const WHEEL = { x: 905, y: 318 };
const JIB = { x: 404, y: 168 };
const BELT = { footX: 1390, footY: 440, headX: 1200, headY: 310 };
/** Where the heaps smoulder. */
const FIRES = [
  { x: 60, y: 470 },
  { x: 560, y: 512 },
  { x: 1010, y: 452 },
];
const FUMES: Plume = {
  puff: puff(0x645454),
  across: 70,
  up: 130,
  width: 40,
  alpha: 0.32,
  seconds: 9,
  puffs: 12,
};
const ASH: Flurry = {
  colour: SMOG,
  alpha: 0.6,
  count: 36,
  across: 22,
  down: 26,
  size: 2,
  streak: 2,
  sway: 16,
};

const BUCKET_WHEEL: Drawing = {
  width: 132,
  height: 132,
  paint(brush) {
    const hub = { x: 66, y: 66 };
    paintSpokes(brush, hub, angles(12), [0, 48], FAR_STEEL, 2.2);
    brush.disc(66, 66, 48, FAR_STEEL, 6);
    brush.disc(66, 66, 30, FAR_STEEL, 2);
    brush.disc(66, 66, 9, FAR_STEEL);
    for (const angle of angles(12)) {
      const [heel, lip] = [polar(hub, 49, angle), polar(hub, 65, angle + 0.34)];
      const bucket = [...heel, ...polar(hub, 60, angle + 0.08), ...lip];
      brush.polygon([...bucket, ...polar(hub, 49, angle + 0.3)], FAR_STEEL);
    }
  },
};

/** A magnet on its chain, with a car stuck to it. */
const MAGNET: Drawing = {
  width: 92,
  height: 150,
  paint(brush) {
    for (const x of [44, 48]) brush.line([x, 0, x, 76], STEEL, 1.1);
    brush.disc(46, 76, 5, STEEL);
    brush.line([28, 98, 46, 78, 64, 98], STEEL, 1.4);
    brush.box(22, 96, 48, 11, [6, 6, 1, 1], STEEL);
    brush.rect(22, 103, 48, 1.5, veil(palette.lamp, 0.7));
    const body = [4, 136, 5, 124, 22, 121, 32, 107, 60, 107, 70, 121, 87, 125, 88, 136];
    brush.polygon(body, 0x586460);
    brush.cut(() => {
      brush.polygon([27, 121, 34, 111, 44, 111, 44, 121], 0);
      brush.polygon([47, 121, 47, 111, 58, 111, 65, 121], 0);
      brush.disc(70, 137, 8.5, 0);
    });
    brush.ellipse(56, 129, 7, 3, 0x8c5c48);
    brush.disc(21, 137, 8.5, STEEL);
    brush.disc(21, 137, 3.2, FAR_STEEL);
  },
};

/** Even the record has been thrown out: a piece is missing, and cracks run from the gap. */
function paintCracks(brush: Brush): void {
  const { radius } = RECORD;
  const point = polar(RECORD, 0.56 * radius, -0.72);
  const rim = trace(8, (share) => polar(RECORD, radius + 1, mix(-0.52, -0.94, share)));
  const gap = [
    ...jagged(brush, [...point, ...rim.slice(0, 2)], 4, 6),
    ...rim,
    ...jagged(brush, [...rim.slice(-2), ...point], 4, 6),
  ];
  brush.polygon(gap, brush.down(100, 200, 0x686460, 0xa88c78));
  for (const [reach, angle] of [
    [0.34, -1.1],
    [0.72, 0.2],
  ]) {
    const crack = jagged(brush, [...point, ...polar(RECORD, reach * radius, angle)], 5, 7);
    brush.line(crack, veil(0x84604c, 0.7), 1.3);
  }
  for (const [reach, angle, size] of [
    [1.14, -0.74, 17],
    [1.3, -0.6, 9],
    [1.34, -0.8, 6],
  ]) {
    const [x, y] = polar(RECORD, reach * radius, angle);
    const corners = angles(3).flatMap((turn) => polar({ x, y }, size, turn + brush.between(0, 1)));
    brush.polygon(corners, veil(palette.moon, 0.85));
  }
}

/** A lattice boom between two points, which narrows to its tip. */
function paintBoom(brush: Brush, [x0, y0, x1, y1]: number[], depth: number, steel: Colour): void {
  const bays = Math.round(Math.hypot(x1 - x0, y1 - y0) / depth) * 2;
  const across = Math.atan2(y1 - y0, x1 - x0) + TURN / 4;
  const chord = (share: number, side: number): number[] => {
    const centre = { x: mix(x0, x1, share), y: mix(y0, y1, share) };
    return polar(centre, side * depth * (0.5 - 0.3 * share), across);
  };
  for (const side of [-1, 1]) brush.line([...chord(0, side), ...chord(1, side)], steel, depth / 7);
  const web = trace(bays, (share, bay) => chord(share, bay % 2 ? 1 : -1));
  brush.line(web, steel, depth / 14);
}

function paintExcavator(brush: Brush): void {
  const { x, y } = WHEEL;
  paintBoom(brush, [x + 150, y + 34, x, y], 20, FAR_STEEL);
  paintBoom(brush, [x + 150, y + 30, x + 104, y - 108], 14, FAR_STEEL);
  paintBoom(brush, [x + 150, y + 30, x + 250, y - 52], 14, FAR_STEEL);
  for (const to of [x + 6, x + 60])
    brush.line([to, y + (to - x) / 5, x + 104, y - 108, x + 250, y - 52], FAR_STEEL, 1);
  brush.rect(x + 238, y - 54, 24, 20, FAR_STEEL);
  brush.polygon(
    [
      x + 120,
      y + 40,
      x + 124,
      y + 20,
      x + 164,
      y + 20,
      x + 170,
      y + 30,
      x + 196,
      y + 30,
      x + 196,
      y + 52,
      x + 126,
      y + 52,
    ],
    FAR_STEEL,
  );
  for (const leg of [140, 176]) paintTruss(brush, x + leg, y + 52, y + 130, 18, FAR_STEEL);
  brush.rects([x + 128, y + 28, x + 138, y + 28, x + 148, y + 28], 6, 5, palette.moon);
}

function paintCrane(brush: Brush): void {
  const [x, y] = [170, 322];
  paintTruss(brush, x, y + 24, 520, 30, STEEL, 2.6);
  paintBoom(brush, [x + 22, y + 12, JIB.x, JIB.y], 20, STEEL);
  brush.line([x - 40, y, x - 14, y - 78, x + 10, y], STEEL, 3);
  brush.line([x - 58, y + 4, x - 14, y - 78, JIB.x, JIB.y - 3], STEEL, 1.1);
  brush.disc(JIB.x, JIB.y, 6, STEEL);
  brush.polygon(
    [x - 62, y + 26, x - 62, y + 2, x + 4, y - 8, x + 26, y - 8, x + 36, y + 26],
    STEEL,
  );
  brush.glow(x + 18, y + 4, 40, palette.lamp, 0.5);
  brush.polygon([x + 8, y - 3, x + 23, y - 3, x + 28, y + 12, x + 8, y + 12], SMOG);
  brush.word('GC', x - 30, y + 14, 16, FAR_STEEL);
}

function paintBelt(brush: Brush): void {
  const { footX, footY, headX, headY } = BELT;
  paintBoom(brush, [footX, footY + 8, headX, headY + 5], 14, STEEL);
  for (const share of [0.35, 0.7]) {
    const [x, y] = [mix(footX, headX, share), mix(footY, headY, share) + 10];
    brush.line([x - 14, 500, x, y, x + 14, 500], STEEL, 2.4);
  }
}

/** Scraps ride up the belt, and tumble off its head. */
function drawScraps({ pen, time }: Life): void {
  const { footX, footY, headX, headY } = BELT;
  for (let scrap = 0; scrap < 14; scrap++) {
    const age = wrap(time / 11 + (scrap + 0.6 * scatter(scrap, 101)) / 14);
    const ride = progress(age, 0, 0.8);
    const fall = progress(age, 0.8, 1);
    const size = mix(4, 9, scatter(scrap, 102));
    const x = mix(footX, headX, ride) - 40 * fall;
    const y = mix(footY, headY, ride) - size / 2 - 24 * fall + 150 * fall * fall;
    pen.place(x, y, 1, 1, 0.62 - 5 * fall).ink(STEEL, Math.min(1, 12 * age, 30 * (1 - age)));
    pen.box(-size, -size / 2, 1.6 * size, size, scrap % 3 ? 1 : size / 2);
  }
  pen.unplace();
}

function drawYard(life: Life): void {
  drawScraps(life);
  for (const { x, y } of FIRES) drawSmoke(life, FUMES, x, y);
  life.stamper.ink();
  drawHanging(life, MAGNET, JIB.x, JIB.y, 0.07 * Math.sin(0.9 * life.time));
}

function paintNearHeaps(brush: Brush): void {
  const rust = 0x40302e;
  const tones = { body: rust, lit: 0x80584c, tints: [0x3c4848, 0x643c30, 0x50443c] };
  for (const x of [-60, 330, 960]) paintHeap(brush, x, 640, 400, 150, 1.15, tones);
  paintHeap(brush, 620, 650, 420, 84, 1.15, tones);
  paintHeap(brush, 1270, 650, 300, 90, 1.15, tones);
  for (let x = LEFT; x < RIGHT; x += 34) paintJunk(brush, x, 628, 1.1, tones);
  brush.rect(LEFT, 628, SPAN, FOOT - 628, rust);
  paintHaze(brush, 300, 640, 0x785848, 0.5);
  paintHaze(brush, 600, 720, palette.near, 0.7);
}

/** A scrapyard in smog, where whatever nothing points to is collected. */
export const garbage: Place = {
  palette,
  materials: SCRAPYARD,
  wander: 200,
  layers: [
    {
      depth: 0,
      foot: 440,
      paint(brush) {
        paintSky(brush, HORIZON, SKY);
        paintRecord(brush, palette, RECORD);
        paintCracks(brush);
        for (const x of [60, 250, 980, 1130]) paintShaft(brush, x, 46, 120, HORIZON, SMOG, 0.06);
      },
      live(life) {
        drawLabelMarks(life, palette, RECORD);
        drawClouds(life, CLOUDS, 0.5);
      },
    },
    {
      depth: 0.05,
      foot: 460,
      paint(brush) {
        const far = { body: 0xc89878, lit: 0xf0c8a0, tints: [0xc09478] };
        for (let x = LEFT + 60; x < RIGHT; x += 320)
          paintHeap(
            brush,
            x,
            440,
            460,
            x > 400 && x < 800 ? 70 : brush.between(110, 150),
            0.4,
            far,
          );
        paintMist(brush, 330, 436, SMOG, 1);
      },
    },
    {
      depth: 0.1,
      foot: 520,
      paint(brush) {
        paintExcavator(brush);
        const middle = { body: FAR_STEEL, lit: 0xdca884, tints: [0x88786c, 0xa4745c] };
        for (const x of [20, 420, 860, 1200])
          paintHeap(brush, x, 500, 540, brush.between(112, 136), 0.58, middle);
        paintMist(brush, 390, 498, 0xc49070, 1);
      },
      live(life) {
        life.stamper.ink().centre(BUCKET_WHEEL, WHEEL.x, WHEEL.y, 1, 0.3 * life.time);
        drawBirds(life, 0x6c5450, 10, 700 + 90 * Math.sin(0.2 * life.time), 330);
      },
    },
    {
      depth: 0.18,
      foot: 640,
      paint(brush) {
        paintCrane(brush);
        paintBelt(brush);
        const tones = { body: 0x604840, lit: 0xc08868, tints: [0x586460, 0x8c5c48, 0x746858] };
        for (const [x, height] of [
          [150, 176],
          [1080, 186],
          [1370, 176],
          [640, 112],
        ])
          paintHeap(brush, x, 590, 560, height, 0.85, tones);
        paintMist(brush, 450, 588, 0x946c54, 1);
        for (const { x, y } of FIRES) {
          brush.glow(x, y, 70, palette.lamp, 0.7, 44);
          brush.glow(x, y, 16, palette.moon, 0.7, 9);
        }
      },
      live: drawYard,
    },
    { depth: 0.34, paint: paintNearHeaps },
  ],
  weather: (life) => drawFlurry(life, ASH),
};
