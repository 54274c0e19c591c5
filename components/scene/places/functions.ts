import { mix, scatter, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { sag } from '../print/paths.ts';
import { MACHINE_ROOM } from './dressing/machine-room.ts';
import { FOOT, LEFT, RIGHT, SPAN, TOP, type Life, type Palette, type Place } from './place.ts';
import { drawFlurry, type Flurry } from './recipes/air.ts';
import { drawSpin, paintRecord, SPIN, type Moon } from './recipes/record.ts';
import { angles, paintSpokes } from './recipes/shapes.ts';
import { paintHaze, paintMist } from './recipes/sky.ts';

const palette: Palette = {
  haze: 0x4478dc,
  near: 0x162a58,
  wall: 0x060912,
  top: 0xe8f0ff,
  lamp: 0x84acf0,
  moon: 0xc4dcff,
};
const LIGHTS = [palette.lamp, palette.moon, palette.lamp, 0xf0a070];

/** The record is a disk's platter, at the far end of the hall. */
const PLATTER: Moon = { x: 640, y: 262, radius: 112, label: 0x4c7cd4 };
/** The hall is drawn towards this point. Its measures are from there, at a scale of 1. */
const EYE = { x: 640, y: 330 };
const HALL = { across: SPAN / 2, ceiling: -760, racks: -520, floor: 380 };
/** Each rack is this much smaller than the one before. */
const STEP = 0.86;
const RACKS = 10;
const SHELVES = 18;
const FARTHEST = STEP ** RACKS;
const BITS: Flurry = {
  colour: palette.lamp,
  alpha: 0.55,
  count: 28,
  across: 0,
  down: -26,
  size: 1.8,
  streak: 5,
  sway: 0,
};

const DRONE: Drawing = {
  width: 90,
  height: 130,
  paint(brush) {
    brush.polygon(
      [43, 14, 47, 14, 88, 130, 2, 130],
      brush.down(14, 130, veil(palette.moon, 0.3), veil(palette.moon, 0)),
    );
    brush.line([30, 4, 30, 9, 60, 9, 60, 4], palette.near, 2);
    for (const x of [30, 60]) brush.ellipse(x, 3, 11, 1.4, veil(palette.lamp, 0.7));
    brush.box(37, 6, 16, 9, 4, palette.near);
    brush.disc(45, 14, 2, palette.moon);
  },
};

function shelfAt(shelf: number): number {
  return mix(HALL.racks + 24, HALL.floor - 20, shelf / SHELVES);
}

/** Part of the right-hand wall, between two scales and two heights. */
function wallPatch(near: number, far: number, top: number, foot: number): number[] {
  const [from, to] = [HALL.across * near, HALL.across * far];
  return [from, top * near, to, top * far, to, foot * far, from, foot * near];
}

function paintRack(brush: Brush, rack: number): void {
  const near = STEP ** rack;
  const at = (share: number): number => near * mix(1, STEP, share);
  const body = blend(0x1c3470, 0x5c90e8, (rack / RACKS) ** 1.4);
  brush.polygon(wallPatch(near, at(1.02), HALL.racks, HALL.floor), body);
  for (let shelf = 0; shelf < SHELVES; shelf++) {
    const [top, foot] = [shelfAt(shelf), shelfAt(shelf + 0.8)];
    brush.polygon(
      wallPatch(at(0.1), at(0.84), top, foot),
      blend(body, 0x081028, brush.between(0.2, 0.42)),
    );
    if (rack < 6) brush.polygon(wallPatch(at(0.56), at(0.79), top + 12, top + 17), body);
    for (const share of [0.18, 0.3, 0.42]) {
      if (brush.chance(0.45)) continue;
      const [scale, light] = [at(share), blend(body, brush.pick(LIGHTS), brush.between(0.4, 0.95))];
      brush.rect(HALL.across * scale - 3 * scale, (top + 14) * scale, 6 * scale, 6 * scale, light);
    }
  }
  const edge = HALL.across * at(0.93);
  const strip = brush.down(
    HALL.racks * near,
    HALL.floor * near,
    veil(palette.moon, 0.1),
    veil(palette.moon, 0.7),
    veil(palette.lamp, 0.2),
  );
  brush.line([edge, HALL.racks * at(0.93), edge, HALL.floor * at(0.93)], strip, 3 * near);
  const shine = brush.down(
    HALL.floor * near * STEP,
    620 * near,
    veil(palette.lamp, 0.34),
    veil(palette.lamp, 0),
  );
  brush.rect(edge - 5 * near, HALL.floor * at(0.93), 10 * near, 280 * near, shine);
}

/** The rib of the roof over a rack, with a lamp under it. */
function paintRib(brush: Brush, rack: number): void {
  const scale = STEP ** rack;
  const [reach, y] = [HALL.across * scale, HALL.racks * scale];
  const rise = (HALL.ceiling - HALL.racks) * scale;
  brush.line(sag(-reach, y, reach, y, rise), blend(0x24448c, palette.lamp, rack / 14), 14 * scale);
  brush.glow(0, y + rise + 20 * scale, 260 * scale, palette.lamp, 0.6, 60 * scale);
  brush.line(
    [-90 * scale, y + rise + 14 * scale, 90 * scale, y + rise + 14 * scale],
    palette.moon,
    6 * scale,
  );
}

function paintHall(brush: Brush): void {
  brush.rect(LEFT, TOP, SPAN, FOOT - TOP, brush.down(-40, 400, 0x0c1838, 0x1c3c84, 0x5088e4));
  const skirting = EYE.y + HALL.floor * FARTHEST;
  brush.rect(LEFT, skirting, SPAN, FOOT, brush.down(skirting, 680, 0x4c80dc, 0x24488c, 0x1a3068));
  for (let line = -8; line <= 8; line++)
    brush.line(
      [EYE.x + 100 * line * FARTHEST, skirting, EYE.x + 103 * line, FOOT],
      veil(palette.lamp, 0.22),
      1.1,
    );
  for (let rack = 0; rack <= RACKS; rack++)
    brush.rect(LEFT, EYE.y + HALL.floor * STEP ** rack, SPAN, 1, veil(palette.lamp, 0.2));
  brush.glow(EYE.x, skirting + 50, 150, palette.moon, 0.6, 150);
  brush.at(EYE.x, EYE.y, 1, () => {
    for (let rack = RACKS - 1; rack >= 0; rack--) paintRib(brush, rack);
  });
  brush.disc(PLATTER.x, PLATTER.y, PLATTER.radius + 22, 0x3464c0);
  paintSpokes(
    brush,
    PLATTER,
    angles(48),
    [PLATTER.radius + 8, PLATTER.radius + 16],
    palette.lamp,
    2,
  );
  paintRecord(brush, palette, PLATTER);
}

function drawPlatter(life: Life): void {
  const { pen, time } = life;
  const { x, y, radius } = PLATTER;
  drawSpin(life, palette, PLATTER);
  for (let sector = 0; sector < 10; sector++) {
    const start = time * SPIN + TURN * scatter(sector, 101);
    pen
      .ink(PLATTER.label, 0.5)
      .arc(x, y, radius * (0.44 + 0.052 * sector), 4, start, 0.2 + 0.5 * scatter(sector, 102));
  }
  const seek = 0.2 * Math.sin(time * 0.9) + 0.05 * Math.sin(time * 2.7);
  pen.place(x + 118, y + 104, 1, 1, seek - 1.93).ink(0x2850a4);
  pen.triangle(132, 0, 0, -11, 0, 11).disc(0, 0, 16).box(118, -4, 16, 8, 2);
  pen.ink(palette.lamp).disc(0, 0, 7, 2.5).unplace();
}

/** Calls run down the floor to the platter, and results come back. */
function drawCalls({ pen, time }: Life): void {
  for (let call = 0; call < 14; call++) {
    const share = wrap(scatter(call, 103) + time * (call % 2 ? 0.16 : -0.16));
    const scale = FARTHEST ** share;
    const across = 100 * (call - (call < 7 ? 7 : 6));
    const tail = scale * 0.93;
    pen.light(palette.lamp, 0.6 * Math.sin(share * Math.PI));
    pen.line(
      EYE.x + across * scale,
      EYE.y + HALL.floor * scale,
      EYE.x + across * tail,
      EYE.y + HALL.floor * tail,
      4 * scale,
    );
  }
}

function drawLights({ pen, time }: Life): void {
  for (let light = 0; light < 90; light++) {
    const scale = STEP ** (1 + (light % 7)) * mix(1, STEP, 0.3);
    const x = EYE.x + (light % 2 ? 1 : -1) * HALL.across * scale;
    const y = EYE.y + (shelfAt(Math.floor(2 + 12 * scatter(light, 104))) + 17) * scale;
    const shine = Math.max(0, Math.sin(time * mix(1, 3, scatter(light, 105)) + light));
    pen
      .light(LIGHTS[light % LIGHTS.length], 0.8 * shine)
      .glow(x, y, 16 * scale, 3 * scale, 3 * scale);
  }
}

/** A bundle of cables, which hides where one hall meets the next. */
function paintCableBundle(brush: Brush): void {
  for (let cable = -7; cable <= 7; cable++) {
    const colour = blend(0x1a3068, 0x2c54a4, brush.between(0, 1));
    brush.line([RIGHT + 9 * cable, TOP - 9, RIGHT + 9 * cable, FOOT], colour, 8);
  }
  for (let y = TOP + 40; y < FOOT; y += 130) brush.box(RIGHT - 70, y, 140, 8, 3, 0x24448c);
}

/** A server hall, in which every call runs to the same disk. */
export const functions: Place = {
  palette,
  materials: MACHINE_ROOM,
  layers: [
    {
      depth: 0.06,
      paint: paintHall,
      live(life) {
        drawPlatter(life);
        drawCalls(life);
      },
    },
    {
      depth: 0.06,
      paint(brush) {
        for (let rack = RACKS - 1; rack >= 0; rack--) {
          for (const side of [-1, 1]) brush.at(EYE.x, EYE.y, side, () => paintRack(brush, rack));
        }
        paintCableBundle(brush);
        paintHaze(brush, 320, 620, 0x28509c, 0.8);
      },
      live: drawLights,
    },
    {
      depth: 0.16,
      live({ stamper, time }) {
        for (let drone = 0; drone < 2; drone++) {
          const phase = time * 0.22 + 2.6 * drone;
          const x = EYE.x + (drone ? 330 : -330) + 120 * Math.sin(phase);
          stamper
            .ink()
            .centre(DRONE, x, 270 + 40 * Math.sin(1.7 * phase), 0.9, 0.14 * Math.cos(phase));
        }
      },
    },
    {
      depth: 0.3,
      paint(brush) {
        for (const [from, to] of [
          [LEFT, 380],
          [380, 900],
          [900, RIGHT],
        ]) {
          for (let cable = 0; cable < 4; cable++)
            brush.line(
              sag(from, -30, to, -30, brush.between(50, from === 380 ? 90 : 210)),
              palette.near,
              brush.between(1.5, 4),
            );
          brush.line([from, TOP, from, -30], palette.near, 7);
        }
      },
    },
    { depth: 0.3, paint: (brush) => paintMist(brush, 580, 700, 0x1c3874, 1) },
  ],
  weather: (life) => drawFlurry(life, BITS),
};
