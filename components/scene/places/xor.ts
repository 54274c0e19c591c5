import { mix, scatter, wrap } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { trace } from '../print/paths.ts';
import { FARM } from './dressing/farm.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, type Flurry } from './recipes/air.ts';
import { paintGround, paintRidge } from './recipes/land.ts';
import { paintClump } from './recipes/plants.ts';
import { drawLabelMarks, paintRecord, type Moon } from './recipes/record.ts';
import { angles, polar, reversed } from './recipes/shapes.ts';
import { drawTwinkles, paintCumulus, paintHaze, paintSky, paintStars } from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x74a49c,
  near: 0x1a383c,
  wall: 0x0a1416,
  top: 0xf6f8e8,
  lamp: 0xffc898,
  moon: 0xfff0dc,
};
const NIGHT = 0x0e2440;
const GLOW = 0xf8c8a4;

/** Two records. Where they overlap, they cancel. */
const RECORDS = [548, 752].map((x): Moon => ({ x, y: 232, radius: 150, label: 0xdc9078 }));
const MAST = { x: 1010, y: 226 };
/** X, O and R in Morse, a character for each third of a second. */
const MORSE = '111010101110001110111011100010111010000000';
const SEEDS: Flurry = {
  colour: palette.moon,
  alpha: 0.6,
  count: 30,
  across: 46,
  down: -9,
  size: 2,
  streak: 3,
  sway: 14,
};

/** Rolling ground: its mean height, how far it swells, and the phase of the swell. */
interface Hill {
  y: number;
  rise: number;
  phase: number;
}
const FAR: Hill = { y: 436, rise: 14, phase: 0.6 };
const MIDDLE: Hill = { y: 486, rise: 24, phase: 3.3 };
const NEAR: Hill = { y: 574, rise: 22, phase: 1.6 };

interface Mill {
  x: number;
  /** The height of its hub. */
  y: number;
  scale: number;
  sails: Drawing;
}

function crestAt({ y, rise, phase }: Hill, x: number): number {
  const angle = (TURN * x) / SPAN;
  return y + rise * (Math.sin(2 * angle + phase) + 0.35 * Math.sin(5 * angle + 2 * phase));
}

function millOn(hill: Hill, x: number, scale: number, drawing: Drawing): Mill {
  return { x, y: crestAt(hill, x) - 142 * scale, scale, sails: drawing };
}

const FAR_SAILS = sails(0.27, 0x3c6470);
const FAR_MILLS = [60, 420, 474, 846, 900, 1330].map((x) => millOn(FAR, x, 0.27, FAR_SAILS));
const MIDDLE_MILLS = [
  millOn(MIDDLE, 196, 1.08, sails(1.08, 0x2c4c54)),
  millOn(MIDDLE, 1180, 0.78, sails(0.78, 0x2c4c54)),
];

/** Painted at the size that it is seen, or its lattice would shimmer. */
function sails(scale: number, spar: Colour): Drawing {
  const cloth = 0xe8d4bc;
  const hub = { x: 112, y: 112 };
  return {
    width: 2 * hub.x * scale,
    height: 2 * hub.y * scale,
    paint: (brush) =>
      brush.at(0, 0, scale, () => {
        for (const angle of angles(4)) {
          const at = (along: number, aside: number): number[] => {
            const [x, y] = polar(hub, along, angle);
            return polar({ x, y }, aside, angle + TURN / 4);
          };
          brush.polygon(
            [...at(24, 0), ...at(108, 0), ...at(108, 24), ...at(24, 18)],
            veil(cloth, 0.6),
          );
          for (let along = 24; along <= 108; along += 10.5)
            brush.line([...at(along, -4), ...at(along, 16.3 + along / 14)], spar, 1.1);
          for (const share of [0.5, 1])
            brush.line([...at(24, 18 * share), ...at(108, 24 * share)], spar, 1.1);
          brush.line([hub.x, hub.y, ...at(110, 0)], spar, 3.2);
        }
        brush.disc(hub.x, hub.y, 6, spar);
        brush.disc(hub.x, hub.y, 2.2, cloth);
      }),
  };
}

function paintEclipse(brush: Brush): void {
  for (const record of RECORDS) paintRecord(brush, palette, record);
  const [left, right] = RECORDS;
  const spread = Math.acos((right.x - left.x) / 2 / left.radius);
  const lens = [
    ...trace(24, (share) => polar(left, left.radius, spread * (2 * share - 1))),
    ...trace(24, (share) => polar(right, right.radius, Math.PI + spread * (2 * share - 1))),
  ];
  brush.polygon(lens, brush.down(left.y - 110, left.y + 110, NIGHT, 0x1c4c64, 0x4c8890));
  for (let star = 0; star < 16; star++) {
    const [x, y] = [
      (left.x + right.x) / 2 + brush.between(-27, 27),
      left.y + brush.between(-64, 56),
    ];
    brush.disc(x, y, brush.between(0.5, 1.3), veil(palette.moon, 0.8));
  }
}

/** Fields in a chequer, which is XOR's truth table. They widen towards the eye. */
function paintFields(brush: Brush, hill: Hill, columns: number, crops: Colour[][]): void {
  const at = (column: number, row: number): number[] => {
    const sweep = 46 * row * Math.sin((2 * TURN * column) / columns + hill.phase + 1.2);
    const x = LEFT + (SPAN * column) / columns + (14 * sweep) / columns + 18 * row;
    return [x, crestAt(hill, x) + 0.62 * hill.rise * row ** 1.45];
  };
  const edge = (column: number, row: number): number[] =>
    trace(8, (share) => at(column + share, row));
  const crest = trace(160, (share) => at(share * columns, 0));
  brush.polygon([LEFT, FOOT, ...crest, RIGHT, FOOT], crops[0][0]);
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < columns; column++) {
      const bit = (row ^ column) & 1;
      const crop = brush.pick(crops[bit]);
      brush.polygon([...edge(column, row), ...reversed(edge(column, row + 1))], crop);
      const furrow = veil(blend(crop, palette.near, 0.5), 0.3);
      for (let share = 0.1; bit && share < 1; share += 0.1)
        brush.line([...at(column + share, row), ...at(column + share, row + 1)], furrow, 1);
      if (!brush.chance(0.3)) continue;
      const hedge = blend(crops[0][0], palette.near, 0.3);
      for (let share = 0; share < 1; share += 0.09) {
        const [x, y] = at(column + share, row);
        brush.disc(x, y, hill.rise * brush.between(0.08, 0.17) * (1 + row / 5), hedge);
      }
    }
  }
}

function paintMill(brush: Brush, { x, y, scale }: Mill, body: Colour): void {
  const lit = blend(body, GLOW, 0.5);
  brush.at(x, y, x < RECORDS[0].x ? scale : -scale, () => {
    brush.polygon([-19, 10, 19, 10, 36, 152, -36, 152], body);
    brush.polygon([9, 10, 19, 10, 36, 152, 18, 152], lit);
    for (let course = 22; course < 150; course += 9) {
      const half = 17.5 + 0.12 * course;
      brush.line([-half, course, half, course], veil(palette.near, 0.16), 1);
    }
    brush.arch(-23, -19, 46, 31, blend(body, palette.near, 0.4));
    brush.line([0, -19, 0, -32], body, 1.6);
    brush.line([-48, 96, -48, 106, 48, 106, 48, 96, -48, 96], body, 1.6);
    for (let post = -40; post < 48; post += 8) brush.line([post, 96, post, 106], body, 1);
    for (const side of [-1, 1]) brush.line([46 * side, 106, 32 * side, 126], body, 2);
    for (const sill of [40, 70, 126]) {
      brush.glow(-2, sill + 6, 20, palette.lamp, 0.5);
      brush.arch(-6, sill, 8, 13, palette.lamp);
    }
  });
}

/** Neighbours turn opposite ways. */
function drawSails({ stamper, time }: Life, mills: readonly Mill[]): void {
  stamper.ink();
  for (let index = 0; index < mills.length; index++) {
    const mill = mills[index];
    const way = index % 2 ? -1 : 1;
    stamper.centre(mill.sails, mill.x, mill.y, way, way * (0.4 * time + mill.x));
  }
}

function paintMast(brush: Brush, steel: Colour): void {
  const { x, y } = MAST;
  const foot = crestAt(FAR, x) + 6;
  for (const side of [-1, 1]) {
    const legAt = (share: number): number => side * (1 + 24 * share ** 2);
    const leg = (share: number, flip = 1): number[] => [
      x + flip * legAt(share),
      mix(y, foot, share),
    ];
    brush.line(
      trace(16, (share) => leg(share)),
      steel,
      1.6,
    );
    brush.line(
      trace(16, (share, step) => leg(share, step % 2 ? 1 : -1)),
      steel,
      0.8,
    );
    brush.line([x, y + 40, x + 90 * side, foot + 8], veil(steel, 0.5), 0.6);
  }
}

function drawMorse({ pen, time }: Life): void {
  if (MORSE[Math.floor(wrap(time / (0.33 * MORSE.length)) * MORSE.length)] === '0') return;
  pen.light(palette.lamp, 0.7).glow(MAST.x, MAST.y, 22);
  pen.ink(palette.moon).disc(MAST.x, MAST.y, 2.4);
}

function paintPoplars(brush: Brush, hill: Hill, from: number, height: number, leaf: Colour): void {
  for (let tree = 0; tree < 5; tree++) {
    const [x, tall] = [from + 0.3 * height * tree, height * brush.between(0.75, 1.1)];
    const foot = crestAt(hill, x) + 4;
    brush.line([x, foot, x, foot - tall / 2], leaf, height / 30);
    brush.ellipse(x, foot - 0.56 * tall, 0.115 * tall, 0.46 * tall, blend(leaf, GLOW, 0.3));
    brush.ellipse(
      x + (x < RECORDS[0].x ? -1.5 : 1.5),
      foot - 0.55 * tall,
      0.105 * tall,
      0.45 * tall,
      leaf,
    );
  }
}

function paintFarmhouse(brush: Brush, x: number, body: Colour): void {
  brush.at(x, crestAt(MIDDLE, x) + 10, 1, () => {
    paintClump(brush, { x: -44, y: -26 }, 22, blend(body, 0x3c7064, 0.6));
    brush.polygon([-34, 0, -34, -20, 14, -20, 26, -38, 38, -20, 38, 0], blend(body, GLOW, 0.45));
    brush.polygon([-38, -18, -26, -39, 26, -39, 13, -18], 0x745860);
    brush.rect(-14, -47, 6, 10, body);
    brush.rects([-26, -13, -10, -13, 23, -15], 6, 7, palette.moon);
  });
}

function paintMeadow(brush: Brush): void {
  const grass = 0x346460;
  for (let x = LEFT; x < RIGHT; x += brush.between(3, 9)) {
    const [y, tall] = [crestAt(NEAR, x) + 4, brush.between(10, 30)];
    const lean = tall * brush.between(0.1, 0.4);
    brush.polygon([x - 1.2, y, x + lean, y - tall, x + 1.2, y], grass);
    if (tall > 25) brush.ellipse(x + lean, y - tall, 1.6, 5, grass, 0.4);
  }
  paintGround(
    brush,
    160,
    (x) => crestAt(NEAR, x),
    brush.down(560, 700, grass, 0x2c5458, palette.near),
  );
}

function drawFireflies({ pen, time }: Life): void {
  for (let fly = 0; fly < 14; fly++) {
    const phase = TURN * scatter(fly, 95);
    const x = LEFT + SPAN * scatter(fly, 96) + 22 * Math.sin(0.4 * time + phase);
    const y = mix(520, 596, scatter(fly, 97)) + 9 * Math.sin(0.7 * time + 2 * phase);
    const shine = Math.max(0, Math.sin(0.9 * time + phase));
    pen.light(0xd8f0a8, 0.5 * shine).glow(x, y, 11);
    pen.ink(palette.top, shine).disc(x, y, 1.2);
  }
}

/** Windmills on chequered hills, under two records that cancel where they meet. */
export const xor: Place = {
  palette,
  materials: FARM,
  wander: 160,
  layers: [
    {
      depth: 0,
      foot: 470,
      paint(brush) {
        paintSky(brush, 430, [NIGHT, 0x1c4c64, 0x4c9094, 0xb4c4ac, GLOW]);
        paintStars(brush, 150, 230);
        paintEclipse(brush);
        paintCumulus(brush, 130, 384, 560, 150, 0x84aca8, 0xffe0c4);
        paintCumulus(brush, 1170, 372, 600, 170, 0x7ca4a4, 0xffe0c4);
      },
      live(life) {
        for (const record of RECORDS) drawLabelMarks(life, palette, record);
        drawTwinkles(life, 8, 120);
      },
    },
    {
      depth: 0.07,
      foot: 540,
      paint(brush) {
        paintRidge(brush, 412, 12, 3, 0xa0b4ac);
        paintMast(brush, 0x4c7880);
        for (const mill of FAR_MILLS) paintMill(brush, mill, 0x5c888c);
        for (const x of [300, 690, 1230]) paintPoplars(brush, FAR, x, 30, 0x64948c);
        paintFields(brush, FAR, 26, [
          [0x78a494, 0x6c9c90],
          [0xbcc09c, 0xccbc9c, 0xa8b894],
        ]);
        paintHaze(brush, 420, 510, 0xc8ccb0, 0.6);
      },
      live(life) {
        drawSails(life, FAR_MILLS);
        drawMorse(life);
        drawBirds(life, 0x3c6470, 7, 900 + 15 * life.time, 190);
      },
    },
    {
      depth: 0.17,
      foot: 620,
      paint(brush) {
        for (const x of [-80, 480, 1240]) paintPoplars(brush, MIDDLE, x, 76, 0x346460);
        for (const mill of MIDDLE_MILLS) paintMill(brush, mill, 0x3c6068);
        paintFields(brush, MIDDLE, 14, [
          [0x467c6c, 0x3c7068],
          [0x88a078, 0x9c9c78, 0x8c847c],
        ]);
        for (const x of [300, 820]) paintFarmhouse(brush, x, 0x3c6068);
        paintHaze(brush, 490, 610, 0x4c847c, 0.8);
      },
      live: (life) => drawSails(life, MIDDLE_MILLS),
    },
    { depth: 0.34, paint: paintMeadow, live: drawFireflies },
  ],
  weather: (life) => drawFlurry(life, SEEDS),
};
