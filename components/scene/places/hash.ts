import { scatter } from '../curves.ts';
import { TURN } from '../ink/pen.ts';
import type { Drawing } from '../print/atlas.ts';
import { veil, type Brush } from '../print/brush.ts';
import { curve, sag, trace } from '../print/paths.ts';
import { STATION } from './dressing/station.ts';
import { FOOT, LEFT, SPAN, TOP, type Life, type Palette, type Place } from './place.ts';
import { drawBirds, drawFlurry, type Flurry } from './recipes/air.ts';
import { drawHands } from './recipes/clockwork.ts';
import { drawSpin, paintRecord, type Moon } from './recipes/record.ts';
import { angles, paintSpokes } from './recipes/shapes.ts';
import { paintHaze, paintSky } from './recipes/sky.ts';
import { drawTrain, metro } from './recipes/trains.ts';
import { drawGlitter, drawRings, paintRipples, type Water } from './recipes/water.ts';

const palette: Palette = {
  haze: 0x35839a,
  near: 0x0e364c,
  wall: 0x05101a,
  top: 0xe4f6f8,
  lamp: 0x8ccad0,
  moon: 0xdcf4ec,
};
const MASONRY = 0x1a506c;
const IRONWORK = 0x17485e;

const BAY = SPAN / 4;
/** Every window has the same view, down to the record and the train. */
const RECORDS = [240, 640, 1040, 1440].map((x): Moon => ({
  x,
  y: 218,
  radius: 88,
  label: 0x5c9cac,
}));
const WINDOW = { radius: 148, spring: 218 };
const FLOOD: Water = { far: 424, near: 640 };
const RAILS = 392;
const TRAIN = metro(0x28687c, palette.moon, 3);
const CLOCK_Y = 262;
const DRIPS: Flurry = {
  colour: palette.moon,
  alpha: 0.3,
  count: 30,
  across: 0,
  down: 330,
  size: 1.1,
  streak: 14,
  sway: 0,
};

const CARP: Drawing = {
  width: 48,
  height: 14,
  paint(brush) {
    const body = [...sag(12, 7, 47, 7, -5), ...sag(47, 7, 12, 7, 4), 1, 13, 5, 7, 1, 1];
    brush.polygon(body, brush.across(0, 48, veil(0xd8906c, 0.2), 0xd8906c));
  },
};

/** Paints one bay, measured from its middle, in each of the four, with the same choices. */
function eachBay(brush: Brush, paint: (brush: Brush) => void): void {
  for (const { x } of RECORDS) brush.at(x, 0, 1, () => paint(brush.afresh()));
}

/** Paints upside down in the flood, and then upright. */
function mirrored(brush: Brush, paint: () => void): void {
  brush.at(0, FLOOD.far * 1.72, 1, paint, -0.72);
  paint();
}

function paintView(brush: Brush): void {
  for (let star = 0; star < 22; star++)
    brush.disc(
      brush.between(-140, 140),
      brush.between(70, 200),
      brush.between(0.5, 1.2),
      veil(palette.moon, 0.6),
    );
  for (const [base, colour] of [
    [372, 0x74b0b8],
    [388, 0x5498a8],
  ]) {
    for (let x = -BAY / 2; x < BAY / 2; x += 20) {
      const top = base - brush.between(4, 20 + Math.abs(x) / 3.2);
      const ridge = top - brush.pick([0, 0, 8, 26]);
      brush.polygon(
        [x, FLOOD.far, x, top, x + 10, ridge, x + 20.5, top, x + 20.5, FLOOD.far],
        colour,
      );
    }
  }
  brush.rect(-BAY / 2, RAILS, BAY, FLOOD.far - RAILS, 0x347890);
  for (let x = -BAY / 2 + 4; x < BAY / 2; x += 40)
    brush.arch(x, RAILS + 6, 32, FLOOD.far - RAILS - 6, 0x6cacb8);
}

function paintTracery(brush: Brush): void {
  const { radius, spring } = WINDOW;
  paintSpokes(brush, { x: 0, y: spring }, angles(20), [92, radius], IRONWORK, 1.8);
  for (const [ring, width] of [
    [92, 3.5],
    [122, 1.4],
    [radius, 3.5],
  ])
    brush.disc(0, spring, ring, IRONWORK, width);
  for (let x = -111; x < radius; x += 37) {
    const top = spring + Math.sqrt(radius ** 2 - x * x);
    brush.line([x, top, x, FLOOD.far - 1], IRONWORK, 1.6);
  }
}

function paintPier(brush: Brush): void {
  const { radius, spring } = WINDOW;
  const underside = trace(32, (share) => [
    -radius * Math.cos(share * Math.PI),
    spring - radius * Math.sin(share * Math.PI),
  ]);
  const [edge, foot] = [BAY / 2 + 0.5, FLOOD.far];
  const outline = [
    -edge,
    TOP,
    -edge,
    foot,
    -radius,
    foot,
    ...underside,
    radius,
    foot,
    edge,
    foot,
    edge,
    TOP,
  ];
  brush.polygon(outline, brush.down(-40, foot, 0x0c283c, MASONRY, 0x286884));
  brush.line(
    [-radius - 2, foot - 2, ...underside, radius + 2, foot - 2],
    veil(palette.lamp, 0.5),
    2.5,
  );
  paintSpokes(
    brush,
    { x: 0, y: spring },
    angles(40).slice(20),
    [radius + 6, radius + 24],
    veil(palette.lamp, 0.13),
    17,
  );
  brush.arc(0, spring, radius + 38, Math.PI, 0, veil(palette.lamp, 0.3), 2);
  for (const side of [-1, 1]) {
    const x = side > 0 ? radius : -BAY / 2;
    brush.rects(
      trace(7, (share) => [x, 300 + 110 * share]),
      BAY / 2 - radius,
      1.2,
      veil(palette.near, 0.5),
    );
    brush.line(
      curve([side * 200, 150, side * 190, -20, side * 80, -120, 0, -150]),
      veil(palette.haze, 0.5),
      5,
    );
  }
  brush.disc(0, -40, 34, veil(palette.haze, 0.4));
  paintSpokes(brush, { x: 0, y: -40 }, angles(12), [0, 34], palette.near, 2);
}

function paintClock(brush: Brush): void {
  const centre = { x: -BAY / 2, y: CLOCK_Y };
  brush.glow(centre.x, centre.y, 84, palette.lamp, 0.5);
  brush.disc(centre.x, centre.y, 27, palette.near);
  brush.disc(centre.x, centre.y, 22.5, 0x98c4c8);
  paintSpokes(brush, centre, angles(12), [17, 20], palette.near, 1.3);
}

/** Tints what the layer has painted below the waterline. */
function paintDepths(brush: Brush): void {
  const tint = brush.down(FLOOD.far, 660, veil(0x2c7890, 0.4), veil(0x1c5874, 0.78), 0x164864);
  brush.over(() => brush.rect(LEFT, FLOOD.far, SPAN, FOOT, tint));
}

/** A carriage that has sunk at one end, and a lamp up to its neck. */
function paintWreck(brush: Brush): void {
  const hull = 0x1c5068;
  const paintCarriage = (): void => {
    brush.polygon([0, 0, 0, -50, ...curve([0, -50, 2, -70, 26, -66]), 230, -14, 236, 0], hull);
    brush.line([4, -63, 26, -66, 230, -14], veil(palette.lamp, 0.5), 1.5);
    for (let x = 16; x < 170; x += 26) {
      const y = -56 + 0.255 * x;
      brush.polygon(
        [x, y, x + 18, y + 4.6, x + 18, Math.min(0, y + 24), x, Math.min(0, y + 19)],
        0x4c90a4,
      );
    }
    brush.line([330, 0, 334, -96, 346, -100], hull, 3);
    brush.glow(347, -92, 34, palette.lamp, 0.7);
    brush.disc(347, -93, 4.5, palette.moon);
  };
  brush.faded(0.4, () => brush.at(0, 0, 1, paintCarriage, -0.6));
  paintCarriage();
  brush.ellipse(116, 0, 138, 1.3, veil(palette.lamp, 0.4));
}

function drawFlood(life: Life): void {
  const { pen, stamper, time } = life;
  for (const { x } of RECORDS) {
    pen.ink(palette.near);
    drawHands(life, x - BAY / 2, CLOCK_Y, 18, time * 0.8);
    drawGlitter(life, FLOOD, palette.moon, 12, x, 190);
  }
  for (let fish = 0; fish < 6; fish++) {
    const heading = fish % 2 ? 1 : -1;
    const x = LEFT + SPAN * scatter(fish, 81) + heading * (14 + 2 * fish) * time;
    const swish = Math.sin(time * 1.6 + TURN * scatter(fish, 82));
    stamper
      .ink(0.42)
      .centre(CARP, x, 500 + 20 * fish + 3 * swish, heading * (0.6 + fish / 14), 0.08 * swish);
  }
  drawRings(life, FLOOD, 12);
}

/** A flooded station, each of whose windows holds exactly what the others hold. */
export const hash: Place = {
  palette,
  materials: STATION,
  wander: 200,
  layers: [
    {
      depth: 0.1,
      paint(brush) {
        paintSky(brush, 2 * FLOOD.far - 40, [0x0a3050, 0x2b7a94, 0xacd8d0, 0x3c88a0, 0x1c5874]);
        mirrored(brush, () => {
          for (const record of RECORDS) paintRecord(brush, palette, record);
          eachBay(brush, paintView);
        });
        paintDepths(brush);
      },
      live(life) {
        for (const record of RECORDS) {
          drawSpin(life, palette, record);
          drawTrain(life, TRAIN, record.x + 60 + 30 * life.time, RAILS, 0.8);
          drawBirds(life, 0x347890, 4, record.x - 11 * life.time, 318);
        }
      },
    },
    {
      depth: 0.1,
      paint(brush) {
        mirrored(brush, () => {
          for (const paint of [paintTracery, paintPier, paintClock]) eachBay(brush, paint);
        });
        paintDepths(brush);
        brush.rect(LEFT, FLOOD.far, SPAN, 1.2, veil(palette.lamp, 0.3));
        eachBay(brush, (bay) => bay.glow(0, FLOOD.far, 190, palette.moon, 0.35, 60));
        paintRipples(brush, FLOOD, 260, [MASONRY, MASONRY, palette.haze]);
      },
      live: drawFlood,
    },
    {
      depth: 0.18,
      foot: 540,
      paint(brush) {
        for (const x of [60, 860]) brush.at(x, 474, 0.6, () => paintWreck(brush));
        paintHaze(brush, 200, 480, palette.haze, 0.4);
      },
    },
    {
      depth: 0.32,
      paint(brush) {
        for (const x of [380, 1180]) brush.at(x, 572, -1.1, () => paintWreck(brush));
        for (const { x } of RECORDS) {
          for (const drop of [18, 44])
            brush.line(sag(x - BAY / 2, 14, x + BAY / 2, 14, drop), palette.near, 1.6);
          brush.line([x - BAY / 2, TOP, x - BAY / 2, 150], palette.near, 1.6);
          brush.glow(x - BAY / 2, 160, 50, palette.lamp, 0.6);
          brush.disc(x - BAY / 2, 159, 4.5, palette.moon);
          brush.arch(x - BAY / 2 - 11, 146, 22, 12, palette.near);
        }
      },
    },
  ],
  weather: (life) => drawFlurry(life, DRIPS),
};
