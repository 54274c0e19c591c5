import { scatter } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { sag, trace } from '../print/paths.ts';
import { VAULT } from './dressing/vault.ts';
import { FOOT, LEFT, RIGHT, SPAN, TOP, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, type Flurry } from './recipes/air.ts';
import { cog, drawHanging } from './recipes/clockwork.ts';
import { paintGround } from './recipes/land.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { angles, paintSpokes, polar } from './recipes/shapes.ts';
import { paintHaze, paintMist, paintShaft } from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x9a7444,
  near: 0x22403e,
  wall: 0x080b0d,
  top: 0xf7e6c8,
  lamp: 0xe8ac70,
  moon: 0xecc890,
};
const VERDIGRIS = 0x385c56;
const BRONZE = 0x5c4026;

/** The record is the face of the strongroom's door. */
const DOOR: Moon = { x: 640, y: 292, radius: 168, label: 0x94683a };
const BOLTS = 20;
const ARCHES = [
  { x: 640, radius: 310, spring: 320 },
  { x: 1160, radius: 140, spring: 270 },
  { x: 120, radius: 140, spring: 270 },
  { x: LEFT, radius: 72, spring: 260 },
];
const PIERS = [295, 985, 1334, -54];
const [LARGE_COG, SMALL_COG] = [
  cog(72, 20, 0x746440, palette.moon),
  cog(44, 12, 0x8c7448, palette.moon),
];
const DUST: Flurry = {
  colour: palette.moon,
  alpha: 0.5,
  count: 36,
  across: -5,
  down: 7,
  size: 1.8,
  streak: 0,
  sway: 12,
};

const WHEEL: Drawing = {
  width: 208,
  height: 208,
  paint(brush) {
    const hub = { x: 104, y: 104 };
    for (const [colour, thinner] of [
      [0x4a321e, 0],
      [0x8c663a, 5],
    ]) {
      paintSpokes(brush, hub, angles(6), [0, 92], colour, 9 - thinner);
      brush.disc(104, 104, 68, colour, 10 - thinner);
      for (const angle of angles(6)) brush.disc(...polar(hub, 94, angle), 9 - thinner / 2, colour);
      brush.disc(104, 104, 22 - thinner, colour);
    }
    brush.disc(104, 104, 6, palette.moon);
  },
};

const CHANDELIER: Drawing = {
  width: 130,
  height: 520,
  paint(brush) {
    brush.glow(65, 466, 64, palette.lamp, 0.55, 52);
    brush.line([65, 0, 65, 490], palette.near, 1.8);
    for (const reach of [40, 20]) {
      brush.line(sag(65 - reach, 468, 65 + reach, 468, 10 + reach / 4), palette.near, 2.2);
      brush.line([65 - reach, 468, 65, 420, 65 + reach, 468], palette.near, 0.8);
      for (const x of [65 - reach, 65 + reach]) brush.ellipse(x, 463, 3.4, 4.6, palette.moon);
    }
    brush.ellipse(65, 493, 3, 6, palette.near);
  },
};

function paintDepositBoxes(brush: Brush): void {
  brush.rect(LEFT, TOP, SPAN, FOOT - TOP, 0x302c20);
  const shades: number[][] = [[], [], [], []];
  for (let bank = LEFT; bank < RIGHT; bank += 160) {
    for (let y = TOP + 8; y < 560; y += 22) {
      for (let x = bank + 5; x < bank + 150; x += 30)
        shades[brush.chance(0.035) ? 3 : brush.pick([0, 1, 2])].push(x, y);
    }
  }
  shades.forEach((corners, shade) => {
    const face = blend(0x44402c, palette.lamp, [0.04, 0.11, 0.19, 0.55][shade]);
    brush.rects(corners, 28, 20, face);
    brush.at(11, 9, 1, () => brush.rects(corners, 6, 2, blend(face, palette.moon, 0.35)));
  });
  brush.rect(LEFT, TOP, SPAN, 520, brush.down(-120, 240, veil(0x1c3030, 0.9), veil(0x1c3030, 0)));
}

function paintDoor(brush: Brush): void {
  const { x, y } = DOOR;
  brush.glow(x, y, 470, palette.lamp, 0.6);
  brush.disc(x, y + 8, 250, veil(0x140e0a, 0.5));
  brush.disc(x, y, 240, brush.down(y - 240, y + 240, 0xa07844, BRONZE, 0x382818));
  brush.disc(x, y, 239, veil(palette.moon, 0.5), 1.5);
  for (const angle of angles(60))
    brush.disc(...polar(DOOR, 231, angle), 2, veil(palette.moon, 0.5));
  brush.disc(x, y, 221, 0x2a1c12);
  brush.disc(x, y, 196, brush.down(y - 196, y + 196, 0x84603a, 0x44301e));
  paintSpokes(brush, DOOR, angles(BOLTS), [170, 226], 0x1e140e, 15);
  paintSpokes(brush, DOOR, angles(100), [172, 177], veil(palette.moon, 0.5), 1);
  paintRecord(brush, { ...palette, moon: 0xdcb47c }, DOOR);
}

function drawWorks(life: Life): void {
  const { pen, stamper, time } = life;
  const turn = time * 0.3;
  stamper.ink().centre(WHEEL, DOOR.x, DOOR.y, 1, turn);
  for (let side = -1; side <= 1; side += 2) {
    stamper.centre(LARGE_COG, DOOR.x + side * 548, 250, 1, side * turn);
    stamper.centre(SMALL_COG, DOOR.x + side * 462, 312, 1, (-side * turn * 20) / 12);
  }
  for (let bolt = 0; bolt < BOLTS; bolt++) {
    const angle = (bolt * TURN) / BOLTS;
    const out = 188 + 7 * Math.sin(time * 1.1 - 2 * angle);
    const light = 0.5 - 0.5 * Math.sin(angle);
    pen.place(DOOR.x, DOOR.y, 1, 1, angle).ink(blend(0x5c4a30, 0xc49c60, light));
    pen
      .box(out - 4, -5.5, 34, 11, 4)
      .ink(palette.moon, 0.5 * light)
      .box(out, -3, 26, 2, 1);
  }
  pen.unplace();
  drawSpin(life, palette, DOOR);
}

/** A coffered wall, through whose arches the door and its works are seen. */
function paintArcade(brush: Brush): void {
  brush.rect(LEFT, TOP, SPAN, FOOT - TOP, brush.down(-60, 420, 0x1c3030, VERDIGRIS));
  for (let y = TOP + 16; y < 300; y += 40) {
    const coffers = trace(39, (_, column) => [LEFT + 4 + 40 * column, y]);
    brush.rects(coffers, 32, 32, veil(0x0a1414, 0.3));
    brush.at(13, 13, 1, () => brush.rects(coffers, 6, 6, veil(palette.haze, 0.3)));
  }
  for (const { x, radius, spring } of ARCHES) {
    const joints = angles(2 * Math.round(radius / 10)).filter((angle) => angle >= Math.PI);
    brush.disc(x, spring, radius + 34, brush.down(spring - radius, spring, 0x3c5850, 0x547464));
    paintSpokes(
      brush,
      { x, y: spring },
      joints,
      [radius, radius + 33],
      veil(palette.near, 0.7),
      1.5,
    );
    brush.arc(x, spring, radius + 34, Math.PI, 0, veil(palette.haze, 0.6), 2);
  }
  brush.rect(LEFT, 320, SPAN, FOOT, VERDIGRIS);
  for (const { x, radius, spring } of ARCHES) {
    brush.arch(x - radius, spring - radius, 2 * radius, 900, veil(palette.lamp, 0.6), 7);
    brush.cut(() => brush.arch(x - radius, spring - radius, 2 * radius, 900, 0));
  }
  for (const x of PIERS) {
    brush.rect(x - 22, 330, 44, FOOT, brush.across(x - 22, x + 22, VERDIGRIS, 0x74886c, VERDIGRIS));
    brush.rects(
      trace(4, (share) => [x - 17 + 32 * share, 340]),
      2,
      300,
      veil(palette.near, 0.4),
    );
    brush.box(x - 28, 314, 56, 18, [2, 2, 14, 14], 0x74643c);
    for (const scroll of [x - 26, x + 26]) brush.disc(scroll, 321, 5, 0x9c7c48, 3);
    brush.glow(x, 378, 70, palette.lamp, 0.6);
    brush.ellipse(x, 376, 4, 7, palette.moon);
    brush.polygon([x - 7, 383, x + 7, 383, x, 396], BRONZE);
  }
  for (const x of [700, 790, 890]) paintShaft(brush, x, 36, 0.5 * x - 640, 600, palette.moon, 0.1);
  paintMist(brush, 270, 560, 0x547464, 1);
}

/** Drifts of coin, lowest under the door. */
function paintHoard(brush: Brush, base: number, swells: number, body: Colour, lit: Colour): void {
  const crestAt = (x: number): number => {
    const along = (TURN * (x - DOOR.x)) / SPAN;
    return base + 34 * Math.cos(along) - 52 * Math.abs(Math.sin(swells * along + 0.4)) ** 1.5;
  };
  for (let stack = 0; stack < 22; stack++) {
    const x = brush.between(LEFT, RIGHT);
    const coins = trace(Math.round(brush.between(5, 14)), (_, coin) => [
      x + brush.between(-1, 1),
      crestAt(x) + 12 - 4 * coin,
    ]);
    brush.rects(coins, 15, 3.2, blend(body, lit, 0.4));
  }
  paintGround(brush, 200, (x) => crestAt(x) + brush.between(0, 3), body);
  for (let coin = 0; coin < 260; coin++) {
    const [x, sunk] = [brush.between(LEFT, RIGHT), brush.between(0, 1) ** 2];
    const paint = blend(body, lit, brush.between(0.3, 1) * (1 - sunk));
    brush.ellipse(x, crestAt(x) + 4 + 70 * sunk, 5, 2, paint, brush.between(-0.6, 0.6));
  }
}

function drawGlints({ pen, time }: Life): void {
  for (let glint = 0; glint < 14; glint++) {
    const x = LEFT + SPAN * scatter(glint, 61);
    const y = 540 + 50 * scatter(glint, 62);
    const reach = 6 * Math.max(0, Math.sin(time * 0.9 + TURN * scatter(glint, 63))) ** 4;
    pen.light(palette.moon, reach / 12).line(x - reach, y, x + reach, y, 1);
    pen.line(x, y - reach, x, y + reach, 1);
  }
}

/** A bank's strongroom, where everything has one owner. */
export const ownership: Place = {
  palette,
  materials: VAULT,
  layers: [
    {
      depth: 0.06,
      foot: 600,
      paint(brush) {
        paintDepositBoxes(brush);
        for (const side of [-1, 1]) brush.glow(DOOR.x + side * 520, 270, 260, 0x1c3434, 0.95);
        paintDoor(brush);
      },
      live: drawWorks,
    },
    { depth: 0.09, foot: 680, paint: paintArcade },
    {
      depth: 0.2,
      paint(brush) {
        paintHoard(brush, 530, 2.5, 0x56603e, 0xc09c5c);
        paintHaze(brush, 490, 640, VERDIGRIS, 0.95);
      },
      live(life) {
        drawGlints(life);
        life.stamper.ink();
        drawHanging(life, CHANDELIER, 330, TOP, 0.014 * Math.sin(life.time * 0.8));
        drawHanging(life, CHANDELIER, 950, TOP, 0.014 * Math.sin(life.time * 0.8 + 2));
      },
    },
    {
      depth: 0.34,
      paint(brush) {
        paintHoard(brush, 612, 3.5, 0x2e4c46, 0x6c7450);
        paintHaze(brush, 580, 720, palette.near, 0.8);
      },
    },
  ],
  weather: (life) => drawFlurry(life, DUST),
};
