import { mix, scatter } from '../curves.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, sag } from '../print/paths.ts';
import { RUINS } from './dressing/ruins.ts';
import { FOOT, LEFT, RIGHT, SPAN, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, type Flurry } from './recipes/air.ts';
import { drawHands } from './recipes/clockwork.ts';
import { paintPalm } from './recipes/plants.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { angles, jagged, paintSpokes, reversed } from './recipes/shapes.ts';
import { paintHaze, paintSky } from './recipes/sky.ts';

const palette: Palette = {
  haze: 0xb88894,
  near: 0x382848,
  wall: 0x140e1c,
  top: 0xfff0e4,
  lamp: 0xffbc8c,
  moon: 0xffecd4,
};
const SAND = 0xf4bc9c;
const STARS = [0xffecd4, 0xffecd4, 0xa8c4f0, 0xf0b0a0];

const RECORD: Moon = { x: 560, y: 216, radius: 112, label: 0xc8848c };
const CLOCK = { x: 900, y: 250 };
const BLOWN_SAND: Flurry = {
  colour: SAND,
  alpha: 0.45,
  count: 34,
  across: 120,
  down: 10,
  size: 1.2,
  streak: 12,
  sway: 10,
};

const CAMEL: Drawing = {
  width: 44,
  height: 32,
  paint(brush) {
    const hide = 0x6c4c6c;
    brush.ellipse(17, 23, 12, 5.5, hide);
    brush.ellipse(16, 18, 6, 5, hide);
    brush.line(curve([26, 23, 36, 27, 35, 13]), hide, 3.4);
    brush.line([35, 13, 40, 14], hide, 3.4);
    brush.polygon([12, 15, 15, 6, 18, 6, 20, 15], hide);
    brush.disc(16.5, 4.4, 2.2, hide);
    brush.glow(24, 15, 7, palette.moon, 1);
  },
};

/** A long exposure: every star has drawn its past as a groove round the record. */
function paintStarTrails(brush: Brush): void {
  for (let star = 0; star < 520; star++) {
    const radius = mix(RECORD.radius + 22, 780, brush.between(0, 1) ** 0.75);
    const start = brush.between(0, TURN);
    const y = RECORD.y + radius * Math.sin(start + 0.15);
    const alpha = brush.between(0.4, 0.85) ** 2 * Math.min(1, (400 - y) / 200);
    // They are fainter where the HUD writes.
    const isHigh = y < 150 && Math.abs(radius * Math.cos(start + 0.15)) > 200;
    if (alpha <= 0) continue;
    const paint = veil(brush.pick(STARS), isHigh ? 0.4 * alpha : alpha);
    brush.arc(RECORD.x, RECORD.y, radius, start, start + 0.3, paint, brush.between(0.6, 1.4));
  }
}

function drawStars({ pen, time }: Life): void {
  for (let star = 0; star < 10; star++) {
    const radius = mix(RECORD.radius + 30, 330, star / 9);
    const angle = TURN * scatter(star, 111) + 0.08 * time;
    const shine = Math.min(1, (360 - RECORD.y - radius * Math.sin(angle)) / 120);
    if (shine <= 0) continue;
    pen.ink(palette.moon, 0).fadeTo(palette.moon, 0.8 * shine);
    pen.arc(RECORD.x, RECORD.y, radius, 1.6, angle - 0.3, 0.3).ink(palette.moon, shine);
    pen.disc(RECORD.x + radius * Math.cos(angle), RECORD.y + radius * Math.sin(angle), 1.8);
  }
}

function paintPyramid(brush: Brush, x: number, foot: number, height: number): void {
  const side = x < RECORD.x ? 1 : -1;
  brush.at(x, foot - height, (side * height) / 100, () => {
    brush.polygon([-118, 100, 0, 0, 118, 100], 0x946c8c);
    brush.polygon([34, 100, 0, 0, 118, 100], brush.down(0, 100, 0xf8ccb0, 0xd89c94));
    for (let y = 12; y < 100; y += 6)
      brush.line([-1.17 * y, y, 1.17 * y, y], veil(0x6c4c74, 0.16), 0.7);
  });
}

/** A row of dunes, each with a lit slope and a shaded one either side of a winding crest. */
function paintDunes(
  brush: Brush,
  y: number,
  height: number,
  count: number,
  lit: Colour,
  shade: Colour,
): void {
  const pitch = SPAN / count;
  const floor = blend(lit, shade, 0.6);
  brush.rect(LEFT, y, SPAN, FOOT - y, floor);
  for (let dune = 0; dune < count; dune++) {
    const x = LEFT + pitch * (dune + brush.between(0.3, 0.7));
    const [top, foot, reach] = [y - height * brush.between(0.6, 1), y + height, 0.95 * pitch];
    const slope = (side: number): number[] =>
      curve([
        x,
        top,
        x + side * 0.3 * reach,
        top + 2,
        x + side * 0.5 * reach,
        y,
        x + side * 1.2 * reach,
        foot,
      ]);
    const crest = curve([
      x,
      top,
      x + 0.34 * pitch,
      top + 0.6 * height,
      x - 0.4 * pitch,
      y,
      x + 0.16 * pitch,
      foot,
    ]);
    for (const side of [-1, 1]) {
      const tone = side === (x < RECORD.x ? 1 : -1) ? lit : shade;
      const paint = brush.down(top, foot, tone, blend(tone, floor, 0.25), floor);
      brush.polygon([...slope(side), ...reversed(crest)], paint);
    }
    brush.line(crest.slice(0, 26), veil(SAND, 0.35), 1);
  }
}

function paintAqueduct(brush: Brush, from: number, y: number, arches: number): void {
  const [stone, bay] = [0x84607c, 38];
  const to = from + arches * bay;
  const broken = jagged(brush, [to - 50, y, to + 8, y + 110], 8, 9);
  brush.polygon([from - 14, y + 110, from - 4, y + 30, from + 8, y, ...broken], stone);
  brush.line([from + 8, y, to - 50, y], veil(SAND, 0.5), 1.2);
  brush.cut(() => {
    for (let x = from; x < to - bay; x += bay) {
      brush.arch(x + 6, y + 36, bay - 12, 80, 0);
      for (const along of [12, 31]) brush.arch(x + along, y + 8, 11, 19, 0);
    }
  });
}

function paintColumn(brush: Brush, x: number, top: number, width: number, stone: Colour): void {
  const lit = blend(stone, SAND, 0.4);
  const shaft = brush.across(
    x - width / 2,
    x + width / 2,
    ...(x < RECORD.x ? [stone, stone, lit] : [lit, stone, stone]),
  );
  brush.rect(x - width / 2, top, width, 9 * width, shaft);
  for (const flute of [-0.25, 0, 0.25])
    brush.rect(x + flute * width, top, 0.8, 9 * width, veil(palette.near, 0.25));
  brush.box(x - 0.75 * width, top - 0.3 * width, 1.5 * width, 0.4 * width, [0, 0, 9, 9], stone);
}

/** Half of its pediment has fallen. */
function paintTemple(brush: Brush, x: number, y: number): void {
  const stone = 0x6c4c70;
  for (let column = 0; column < 7; column++)
    paintColumn(brush, x + 32 * column, y + [0, 0, 0, 0, 0, 34, 62][column], 15, stone);
  const scar = jagged(brush, [x + 104, y - 62, x + 146, y - 4], 6, 7);
  brush.polygon([x - 14, y - 4, x - 14, y - 22, x - 22, y - 24, x + 96, y - 66, ...scar], stone);
  brush.line([x - 22, y - 24, x + 96, y - 66], veil(SAND, 0.6), 1.6);
  brush.polygon([x + 12, y - 28, x + 94, y - 56, x + 110, y - 28], blend(stone, palette.near, 0.4));
  for (let block = x - 8; block < x + 126; block += 16)
    brush.rects([block, y - 20, block + 3, y - 20, block + 6, y - 20], 1.4, 9, veil(SAND, 0.25));
}

/** The newest thing here, and already up to its waist in sand. */
function paintClockTower(brush: Brush): void {
  const [stone, lit] = [0x604468, 0xb08490];
  const face = (half: number): CanvasGradient =>
    brush.across(-half, half, lit, stone, stone, stone);
  brush.at(CLOCK.x, CLOCK.y, 1, () =>
    brush.turned(0.07, () => {
      brush.rect(-36, 40, 72, 280, face(36));
      for (let y = 62; y < 300; y += 13) brush.rect(-36, y, 72, 0.8, veil(palette.near, 0.25));
      brush.arch(-22, 64, 44, 124, blend(stone, palette.near, 0.7));
      brush.glow(0, 150, 46, palette.lamp, 0.4);
      brush.rect(-44, -44, 88, 90, face(44));
      for (const y of [-50, 44]) brush.box(-50, y, 100, 7, 2, face(50));
      brush.rect(-28, -80, 56, 31, face(28));
      brush.cut(() => [-21, -5.5, 10].forEach((x) => brush.arch(x, -75, 11, 24, 0)));
      const spire = [...sag(-35, -79, 0, -142, 13), ...sag(0, -142, 35, -79, 13)];
      brush.polygon(spire, face(30));
      for (const x of [-44, 44]) brush.polygon([x - 5, -49, x, -78, x + 5, -49], stone);
      brush.glow(0, 0, 96, palette.lamp, 0.45);
      brush.disc(0, 0, 37, palette.near);
      brush.disc(0, 0, 33, 0xecc8ac);
      brush.disc(0, 0, 22, veil(stone, 0.5), 0.8);
      paintSpokes(brush, { x: 0, y: 0 }, angles(12), [25, 30], stone, 2);
    }),
  );
}

function drawClock(life: Life): void {
  const { pen, time } = life;
  pen.ink(palette.near);
  drawHands(life, CLOCK.x, CLOCK.y, 28, 0.6 * time);
  pen.place(CLOCK.x - 5, CLOCK.y + 70, 1, 1, 0.07 + 0.13 * Math.sin(2.2 * time));
  pen.ink(0xc09080).line(0, 0, 0, 92, 1.8).disc(0, 96, 8).unplace();
}

function drawCaravan({ pen, stamper, time }: Life): void {
  for (let camel = 0; camel < 6; camel++) {
    const x = 640 + 7 * time - 36 * camel;
    const y = 446;
    const stride = 2.6 * time + 1.7 * camel;
    stamper.ink().centre(CAMEL, x, y - 19 + 0.5 * Math.sin(2 * stride), 0.8);
    pen.ink(0x6c4c6c);
    for (let leg = 0; leg < 4; leg++) {
      const hip = x + (leg < 2 ? -10 : 2);
      pen.line(hip, y - 12, hip + 3 * Math.sin(stride + Math.PI * leg), y, 1.5);
    }
  }
}

function paintFallenColumns(brush: Brush): void {
  for (const [x, top, lean] of [
    [60, 470, -0.1],
    [108, 528, 0.06],
    [706, 540, 0.5],
    [1180, 492, 0.12],
    [1330, 530, -0.3],
  ])
    brush.at(x, top, 1, () => brush.turned(lean, () => paintColumn(brush, 0, 0, 22, 0x584068)));
}

/** A desert where each age lies half buried behind the next, under the trails of the stars. */
export const history: Place = {
  palette,
  materials: RUINS,
  wander: 140,
  layers: [
    {
      depth: 0,
      foot: 430,
      paint(brush) {
        paintSky(brush, 420, [0x0c1230, 0x1c2850, 0x48487c, 0xa87898, 0xf8c0a0]);
        paintStarTrails(brush);
        paintRecord(brush, palette, RECORD);
      },
      live(life) {
        drawSpin(life, palette, RECORD);
        drawStars(life);
      },
    },
    {
      depth: 0.06,
      foot: 520,
      paint(brush) {
        for (const [x, height] of [
          [730, 62],
          [1270, 84],
          [372, 92],
          [1090, 124],
        ])
          paintPyramid(brush, x, 420, height);
        paintHaze(brush, 300, 420, SAND, 0.55);
        paintDunes(brush, 422, 20, 9, 0xf0b89c, 0xb8849c);
      },
      live: drawCaravan,
    },
    {
      depth: 0.12,
      foot: 580,
      paint(brush) {
        paintAqueduct(brush, 1040, 384, 11);
        for (const x of [690, 724, 752])
          paintPalm(brush, { x, y: brush.between(404, 430) }, 500, 28, 0x74547c);
        paintHaze(brush, 380, 500, 0xd09c98, 0.6);
        paintDunes(brush, 496, 36, 5, 0xd89c90, 0x8c648c);
      },
    },
    {
      depth: 0.2,
      foot: 660,
      paint(brush) {
        paintTemple(brush, 70, 388);
        paintClockTower(brush);
        paintHaze(brush, 400, 560, 0xa8788c, 0.5);
        for (const x of [160, CLOCK.x])
          brush.polygon(
            sag(x - 300, 580, x + 300, 580, -82),
            brush.down(498, 580, 0xb88088, 0x845c7c),
          );
        paintDunes(brush, 566, 40, 4, 0xb47c88, 0x70507c);
      },
      live: drawClock,
    },
    {
      depth: 0.36,
      paint(brush) {
        paintFallenColumns(brush);
        paintDunes(brush, 622, 38, 3, 0x80587c, 0x54406c);
        for (let ripple = 0; ripple < 60; ripple++) {
          const [x, y] = [brush.between(LEFT, RIGHT), brush.between(610, 700)];
          brush.over(() => brush.line(sag(x, y, x + 60, y + 3, -3), veil(SAND, 0.08), 1));
        }
      },
    },
  ],
  weather: (life) => drawFlurry(life, BLOWN_SAND),
};
