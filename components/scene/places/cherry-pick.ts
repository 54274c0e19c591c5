import { mix, scatter, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, sag } from '../print/paths.ts';
import { TEMPLE } from './dressing/temple.ts';
import { FOOT, LEFT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { eachPlot, paintRidge } from './recipes/land.ts';
import { paintTree, type Tree } from './recipes/plants.ts';
import { drawSpin, paintRecord, SPIN, type Moon } from './recipes/record.ts';
import { angles, polar } from './recipes/shapes.ts';
import {
  drawClouds,
  drawTwinkles,
  paintHaze,
  paintMist,
  paintSky,
  paintStars,
} from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x946090,
  near: 0x2a2650,
  wall: 0x0c0a18,
  top: 0xffeef4,
  lamp: 0xffb090,
  moon: 0xffe4e8,
};
const VERMILION = 0x8c3c58;

const RECORD: Moon = { x: 700, y: 218, radius: 156, label: 0xcc7ca0 };
const PAGODA = { x: 836, y: 452 };
const FAR_TREE: Tree = { bark: 0x544478, leaves: [0x84548c, 0xb4749c], forks: 2 };
const TREE: Tree = { bark: 0x3c3060, leaves: [0x6c4480, 0xa86494], forks: 3 };
const NEAR_TREE: Tree = {
  bark: 0x2c2048,
  leaves: [0x6c3870, 0xa8588c, 0xdc8cb4, 0xf8c4d8],
  forks: 4,
};

/** A band of mist with round ends, as on a painted screen. */
function mistBand(width: number, colour: Colour): Drawing {
  return {
    width,
    height: 36,
    paint(brush) {
      const paint = brush.across(0, width, veil(colour, 0.25), colour, veil(colour, 0.5));
      brush.box(0.22 * width, 1, 0.6 * width, 12, 6, paint);
      brush.box(1, 13, 0.66 * width, 10, 5, paint);
      brush.box(0.36 * width, 23, 0.63 * width, 12, 6, paint);
    },
  };
}

const MISTS = [470, 900, 130, 1240].map((x, at) => ({
  drawing: mistBand(280 + 30 * at, blend(0xc080ac, 0xf0b0c0, at / 3)),
  x,
  y: 268 + 30 * at,
  speed: 6 - at,
}));

const BLOSSOM: Drawing = {
  width: 84,
  height: 84,
  paint(brush) {
    const heart = { x: 42, y: 42 };
    for (const angle of angles(5)) {
      brush.ellipse(...polar(heart, 24, angle), 17, 12, palette.moon, angle);
      brush.cut(() => brush.ellipse(...polar(heart, 41, angle), 6, 2.4, 0, angle));
    }
  },
};

const PETAL: Drawing = {
  width: 10,
  height: 7,
  paint: (brush) =>
    brush.polygon(
      [...sag(0.5, 3.5, 9.5, 2, -2.4), 7.6, 3.5, ...sag(9.5, 5, 0.5, 3.5, 2.4)],
      0xf8b8d4,
    ),
};

const SKY_LANTERN: Drawing = {
  width: 36,
  height: 36,
  paint(brush) {
    brush.glow(18, 19, 17, palette.lamp, 0.6);
    brush.box(14, 12, 8, 11, [4, 4, 2, 2], brush.down(12, 23, 0xd87868, 0xffdcb8));
  },
};

function paintVolcano(brush: Brush, x: number): void {
  const [west, east] = [
    curve([x - 420, 500, x - 140, 430, x - 26, 282]),
    curve([x + 24, 280, x + 140, 430, x + 420, 500]),
  ];
  brush.polygon([...west, x - 6, 285, ...east], brush.across(x - 160, x + 200, 0x342f68, 0x54447c));
  const snow = brush.down(280, 392, 0xf0ccdc, 0xc4a4cc, veil(0x9c8cbc, 0));
  brush.over(() => {
    brush.rect(x - 150, 270, 300, 122, snow);
    // Gullies fan out from the summit. They are soft, or the snowline would pass for spikes.
    for (let gully = -4; gully <= 4; gully++) {
      const top = brush.between(296, 326);
      const line = curve([
        x + 7 * gully,
        top,
        x + 12 * gully + brush.between(-6, 6),
        350,
        x + 27 * gully,
        400,
      ]);
      brush.line(
        line,
        brush.down(top, 370, veil(0x54447c, 0.1), veil(0x54447c, 0.6)),
        brush.between(2, 5),
      );
    }
  });
}

/** One storey, from its floor at the origin. */
function paintStorey(brush: Brush, body: Colour): void {
  brush.rect(-27, -30, 54, 32, blend(body, VERMILION, 0.5));
  brush.rects([-20, -19, -4.5, -19, 11, -19], 9, 12, veil(palette.lamp, 0.8));
  brush.line([-35, 0, -35, -7, 35, -7, 35, 0], body, 1.4);
  const [west, east] = [curve([-62, -32, -38, -26, -16, -46]), curve([16, -46, 38, -26, 62, -32])];
  brush.polygon([...west, ...east, 44, -22, -44, -22], body);
  brush.line(west, veil(palette.moon, 0.6), 1.1);
  for (const x of [-57, 57]) {
    brush.glow(x, -23, 10, palette.lamp, 0.8);
    brush.disc(x, -23, 1.6, palette.moon);
  }
}

function paintPagoda(brush: Brush): void {
  const body = 0x342c5c;
  let { y } = PAGODA;
  brush.rect(PAGODA.x - 44, y, 88, 60, body);
  for (let scale = 1.24; scale > 0.7; scale -= 0.12) {
    brush.at(PAGODA.x, y, scale, () => paintStorey(brush, body));
    y -= 42 * scale;
  }
  brush.line([PAGODA.x, y, PAGODA.x, y - 62], body, 2.2);
  for (let ring = 0; ring < 7; ring++)
    brush.ellipse(PAGODA.x, y - 12 - 5.5 * ring, 6.5 - 0.5 * ring, 1.6, body);
}

function paintTorii(brush: Brush): void {
  for (const side of [-1, 1]) brush.line([side * 31, 30, side * 26, -70], VERMILION, 6);
  brush.line([-38, -54, 38, -54], VERMILION, 4);
  brush.line([0, -54, 0, -68], VERMILION, 4);
  brush.line(sag(-43, -72, 43, -72, 4), VERMILION, 5);
  brush.line(sag(-48, -77, 48, -77, 5), 0x3c3060, 3.5);
}

function paintGarden(brush: Brush): void {
  for (const [x, y, scale] of [
    [640, 512, 0.5],
    [596, 528, 0.68],
    [530, 552, 0.95],
  ])
    brush.at(x, y, scale, () => paintTorii(brush));
  for (const x of [-70, 110, 330, 1010, 1190])
    paintTree(brush, TREE, { x, y: 590 }, brush.between(190, 230), brush.between(-0.2, 0.2));
  for (const [from, to] of [
    [330, 500],
    [660, 1010],
    [1010, 1190],
    [110, 330],
  ]) {
    const cord = sag(from, 508, to, 508, (to - from) / 11);
    brush.line(cord, TREE.bark, 1);
    for (let at = 4; at < cord.length - 4; at += 4) {
      brush.glow(cord[at], cord[at + 1] + 5, 16, palette.lamp, 0.5);
      brush.ellipse(cord[at], cord[at + 1] + 5, 3, 4, 0xe8987c);
    }
  }
  paintRidge(brush, 580, 9, 3, 0x443868);
  paintHaze(brush, 490, 640, 0x443868, 0.9);
}

function drawLanterns({ stamper, time }: Life): void {
  for (let lantern = 0; lantern < 16; lantern++) {
    const risen = wrap(scatter(lantern, 91) + time / 60);
    const x = LEFT + (SPAN * lantern) / 16 + 90 * risen + 8 * Math.sin(time * 0.5 + lantern);
    stamper.ink(Math.min(1, 8 * risen, 2 * (1 - risen)));
    stamper.centre(SKY_LANTERN, x, mix(480, 120, risen), mix(1.1, 0.5, risen));
  }
}

function drawPetals({ stamper, time }: Life): void {
  for (let petal = 0; petal < 54; petal++) {
    const nearness = mix(0.5, 1.1, scatter(petal, 92));
    const fallen = wrap(scatter(petal, 93) + (time * nearness) / 20);
    const flutter = Math.sin(time * 1.5 + TURN * scatter(petal, 94));
    const x = LEFT + SPAN * scatter(petal, 95) - 44 * nearness * time + 14 * flutter;
    stamper.ink(0.8 * Math.min(1, 5 * Math.sin(fallen * Math.PI)));
    stamper.centre(PETAL, x, fallen * FOOT, nearness, petal + time + flutter);
  }
}

/** A temple garden on the night of the blossom, where one petal is picked from many. */
export const cherryPick: Place = {
  palette,
  materials: TEMPLE,
  layers: [
    {
      depth: 0,
      foot: 500,
      paint(brush) {
        paintSky(brush, 480, [0x080c28, 0x161e50, 0x3c3874, 0x8c5890, 0xe894ac]);
        paintStars(brush, 260, 340);
        paintRecord(brush, { ...palette, haze: 0xe898b4 }, RECORD);
      },
      live(life) {
        life.stamper.ink(0.5).centre(BLOSSOM, RECORD.x, RECORD.y, 1, life.time * SPIN);
        drawSpin(life, palette, RECORD);
        drawTwinkles(life, 12, 200);
      },
    },
    {
      depth: 0.05,
      foot: 560,
      paint(brush) {
        paintVolcano(brush, 450);
        paintRidge(brush, 440, 16, 3, 0x745490);
        paintMist(brush, 400, 490, 0xb878a4, 1);
      },
      live(life) {
        drawClouds(life, MISTS, 0.5);
        drawLanterns(life);
      },
    },
    {
      depth: 0.12,
      foot: 640,
      paint(brush) {
        paintPagoda(brush);
        paintRidge(brush, 496, 10, 2, 0x604880);
        eachPlot(brush, 44, 80, (x) =>
          paintTree(brush, FAR_TREE, { x, y: 520 }, brush.between(80, 120), 0),
        );
        paintMist(brush, 460, 560, 0x6c4c84, 1);
      },
    },
    { depth: 0.22, paint: paintGarden },
    {
      depth: 0.36,
      paint(brush) {
        paintTree(brush, NEAR_TREE, { x: 0, y: 700 }, 540, 0.14);
        paintTree(brush, NEAR_TREE, { x: 1270, y: 690 }, 560, -0.1);
        paintRidge(brush, 660, 12, 4, NEAR_TREE.bark);
        paintHaze(brush, 340, 620, 0x382e5c, 0.9);
      },
    },
  ],
  weather: drawPetals,
};
