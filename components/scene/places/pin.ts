import { mix } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { trace } from '../print/paths.ts';
import { ALPINE } from './dressing/alpine.ts';
import { LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, drawSmoke, puff, type Flurry, type Plume } from './recipes/air.ts';
import { eachPlot, paintGround } from './recipes/land.ts';
import { paintFir, paintPine } from './recipes/plants.ts';
import { drawSpin, paintRecord, SPIN, type Moon } from './recipes/record.ts';
import { angles, jagged, paintSpokes, polar, reversed } from './recipes/shapes.ts';
import {
  drawClouds,
  drawTwinkles,
  paintHaze,
  paintMist,
  paintSky,
  paintStars,
  streakCloud,
} from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x9c98c8,
  near: 0x2a3666,
  wall: 0x0e142c,
  top: 0xffffff,
  lamp: 0xffbf9a,
  moon: 0xfff0e4,
};
const FOREST = 0x3c4c88;

const RECORD: Moon = { x: 800, y: 206, radius: 134, label: 0xaaa2d4 };
const CLOUDS = [120, 1010, 560, 1300].map((x, at) => ({
  drawing: streakCloud(360 + 30 * at, blend(0x5868a8, 0xa898c4, at / 3), 0xf8c4c8),
  x,
  y: 250 + 26 * at,
  speed: 6 - at,
}));

interface Range {
  base: number;
  rock: Colour;
  /** Snow in the shade, and snow that faces the record. */
  shade: Colour;
  lit: Colour;
  /** Each summit's x and y, from the back. */
  peaks: readonly (readonly [number, number])[];
}

const FAR: Range = {
  base: 470,
  rock: 0x5868a8,
  shade: 0x8c9cd4,
  lit: 0xffd8d4,
  peaks: [
    [-90, 250],
    [1010, 290],
    [690, 318],
    [170, 236],
    [870, 338],
    [1190, 196],
    [430, 150],
  ],
};
/** The two highest, which the wind blows snow from. */
const SUMMITS = FAR.peaks.slice(-2).map(([x, y]) => ({ x, y }));
const NEAR: Range = {
  base: 540,
  rock: 0x3c4c8c,
  shade: 0x6c80bc,
  lit: 0xb8c0e8,
  peaks: [
    [300, 342],
    [590, 392],
    [1360, 312],
    [40, 300],
    [1060, 346],
  ],
};

const CHALETS = [700, 752, 846, 898, 950];
const WOODSMOKE: Plume = {
  puff: puff(0xc8bcdc),
  across: -70,
  up: 70,
  width: 24,
  alpha: 0.3,
  seconds: 9,
  puffs: 14,
};
const FINE_SNOW: Flurry = {
  colour: 0xf4f0ff,
  alpha: 0.7,
  count: 70,
  across: -16,
  down: 30,
  size: 2.2,
  streak: 0,
  sway: 10,
};
const FLAKES: Flurry = { ...FINE_SNOW, count: 44, across: -30, down: 58, size: 3.6, sway: 18 };

const BLOWN_SNOW: Plume = {
  puff: puff(0xffe4e0),
  across: -150,
  up: 14,
  width: 30,
  alpha: 0.26,
  seconds: 8,
  puffs: 18,
};
/** Where each deer walks, in px from the leader. */
const HERD = [0, -44, -76, -128, -160];
const HIDE = 0x343e78;

/** It faces right, and its legs are drawn as it walks. */
const DEER: Drawing = {
  width: 36,
  height: 30,
  paint(brush) {
    brush.ellipse(14, 24, 11, 5, HIDE);
    brush.line([22, 23, 26, 15, 31, 16], HIDE, 4);
    brush.line(
      [26, 14, 22, 8, 17, 6, 22, 8, 22, 2, 22, 8, 25, 12, 28, 7, 27, 2, 28, 7, 32, 5],
      HIDE,
      1.1,
    );
  },
};

/** The ring and the two false moons that ice in the air makes. */
function paintHalo(brush: Brush): void {
  const { x, y, radius } = RECORD;
  const ring = radius * 1.62;
  for (const width of [22, 9, 2]) brush.disc(x, y, ring, veil(palette.moon, 0.07), width);
  for (const side of [-1, 1]) {
    brush.glow(x + side * ring, y, 16, palette.moon, 0.8, 54);
    brush.glow(x + side * ring, y, 110, palette.moon, 0.6, 7);
  }
}

const FROST: Drawing = {
  width: 72,
  height: 72,
  paint(brush) {
    const hub = { x: 36, y: 36 };
    paintSpokes(brush, hub, angles(6), [7, 33], palette.moon, 2);
    for (const angle of angles(6)) {
      for (const out of [15, 24]) {
        const [x, y] = polar(hub, out, angle);
        paintSpokes(brush, { x, y }, [angle - 1, angle + 1], [0, 7], palette.moon, 1.6);
      }
    }
  },
};

function paintPeak(brush: Brush, { base, rock, shade, lit }: Range, height: number): void {
  const [dark, bright] = [-1.25, 1.3].map((run) =>
    jagged(brush, [0, 0, run * height, height], 12, height / 22),
  );
  const spine = jagged(brush, [0, 0, -0.08 * height, height], 8, height / 12);
  brush.polygon([...dark, dark.at(-2)!, base, bright.at(-2)!, base, ...reversed(bright)], rock);
  const snowline = trace(7, (share, step) => [
    mix(dark[10], spine[8], share) - (step % 2) * 0.05 * height,
    mix(dark[11], spine[9], share) +
      (step % 2 ? 1 : -0.5) * height * brush.between(0.02, 0.12) * Math.sin(share * Math.PI),
  ]);
  brush.polygon([...dark.slice(0, 12), ...snowline, ...reversed(spine.slice(0, 10))], shade);
  brush.polygon(
    [...spine, ...reversed(bright)],
    brush.down(0, height, lit, blend(lit, shade, 0.4), rock),
  );
  for (let at = 4; at < 18; at += 2) {
    const [x, y] = [bright[at], bright[at + 1]];
    const length = height * brush.between(0.14, 0.34);
    const gully = jagged(brush, [x, y, x - 0.22 * length, y + length], 4, length / 10);
    brush.polygon([...gully, x - 0.42 * length, y + 0.52 * length], veil(rock, 0.5));
  }
}

function paintRange(brush: Brush, range: Range): void {
  for (const [x, y] of range.peaks)
    brush.at(x, y, x < RECORD.x ? 1 : -1, () => paintPeak(brush, range, range.base - y));
}

/** Curtains of light, which are brightest along their hems. */
function paintAurora(brush: Brush): void {
  for (const [hem, colour, phase] of [
    [110, 0x7c8ce0, 2.2],
    [205, 0x64d0c8, 0.2],
  ]) {
    for (let x = LEFT; x < RIGHT; x += 5) {
      const along = (TURN * x) / SPAN;
      const y = hem + 46 * Math.sin(2 * along + phase) + 14 * Math.sin(7 * along);
      const strength = Math.sin((Math.PI * (x - RECORD.x)) / SPAN) ** 2 * brush.between(0.42, 0.6);
      const ray = [0, 0.12, 0.3, 0.6, 1, 0].map((share) => veil(colour, share * strength));
      const top = y - brush.between(130, 190);
      brush.rect(x, top, 5, y - top, brush.down(top, y, ...ray));
    }
  }
}

function drawHerd({ pen, stamper, time }: Life): void {
  for (let deer = 0; deer < HERD.length; deer++) {
    const x = 640 + HERD[deer] + 9 * time;
    const y = slopeAt(x) + 4;
    stamper.ink().centre(DEER, x + 3, y - 9);
    for (let leg = 0; leg < 4; leg++) {
      const hip = x + (leg < 2 ? -8 : 6);
      const stride = 3.4 * Math.sin(time * 2.8 + deer + (leg * TURN) / 2 + (leg >> 1));
      pen.ink(HIDE).line(hip, y + 1, hip + stride, y + 13, 1.6);
    }
  }
}

function slopeAt(x: number): number {
  const along = (TURN * (x - 770)) / SPAN;
  return 520 + 22 * Math.cos(along) + 9 * Math.sin(4 * along);
}

function paintValley(brush: Brush): void {
  eachPlot(brush, 9, 20, (x) =>
    paintFir(brush, x, slopeAt(x) + 6, brush.between(36, 76), 0x48589a),
  );
  paintGround(brush, 80, slopeAt, brush.down(500, 620, 0x8494c8, FOREST));
  for (const x of CHALETS) {
    brush.at(x, slopeAt(x) + 6, 1, () => {
      brush.glow(0, -4, 44, palette.lamp, 0.4, 26);
      brush.polygon(
        [-16, 0, -16, -18, 0, -29, 7, -24, 7, -34, 11, -34, 11, -21, 16, -18, 16, 0],
        0x3c4680,
      );
      brush.line([-20, -16, 0, -30, 20, -16], 0xaaa8d4, 3.4);
      brush.rects([-11, -12, 6, -12, -2.5, -21], 5, 6, veil(palette.lamp, 0.85));
    });
  }
  eachPlot(brush, 14, 40, (x) => {
    if (x < 400 || x > 1000)
      paintFir(brush, x, slopeAt(x) + brush.between(30, 70), brush.between(70, 120), FOREST);
  });
  paintHaze(brush, 520, 640, 0x424e88, 1);
}

/** A mountain pass under the northern lights, where the frost keeps things where they are. */
export const pin: Place = {
  palette,
  materials: ALPINE,
  wander: 300,
  layers: [
    {
      depth: 0,
      foot: 480,
      paint(brush) {
        paintSky(brush, 430, [0x0c1640, 0x1c306c, 0x40589c, 0x9890c0, 0xf0b4b8]);
        paintStars(brush, 260, 260);
        paintAurora(brush);
        paintHalo(brush);
        paintRecord(brush, { ...palette, haze: 0xe8b8c8 }, RECORD);
      },
      live(life) {
        life.stamper.ink(0.6).centre(FROST, RECORD.x, RECORD.y, 1, life.time * SPIN);
        drawSpin(life, palette, RECORD);
        drawTwinkles(life, 10, 110);
      },
    },
    { depth: 0.03, live: (life) => drawClouds(life, CLOUDS, 0.6) },
    {
      depth: 0.06,
      foot: 570,
      paint(brush) {
        paintRange(brush, FAR);
        paintMist(brush, 330, 460, 0xa0a4d4, 1);
      },
      live(life) {
        for (const { x, y } of SUMMITS) drawSmoke(life, BLOWN_SNOW, x, y + 3);
      },
    },
    {
      depth: 0.13,
      foot: 610,
      paint(brush) {
        paintRange(brush, NEAR);
        paintMist(brush, 410, 530, 0x6c80b8, 1);
      },
    },
    {
      depth: 0.22,
      paint: paintValley,
      live(life) {
        for (let at = 0; at < CHALETS.length; at += 2)
          drawSmoke(life, WOODSMOKE, CHALETS[at] + 9, slopeAt(CHALETS[at]) - 28);
        drawHerd(life);
        drawFlurry(life, FINE_SNOW);
      },
    },
    {
      depth: 0.36,
      paint(brush) {
        eachPlot(brush, 46, 96, (x) => {
          const height = brush.between(80, 130) + 270 * Math.sin((Math.PI * (x - 700)) / SPAN) ** 4;
          paintPine(brush, x, 670, height, 0x303c70, 0x6c76b2);
        });
        paintHaze(brush, 440, 660, 0x323e72, 0.85);
        paintMist(brush, 620, 700, palette.near, 1);
      },
    },
  ],
  weather: (life) => drawFlurry(life, FLAKES),
};
