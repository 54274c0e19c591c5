import { mix, scatter } from '../../curves.ts';
import { TURN, type Pen } from '../../ink/pen.ts';
import type { Theme } from '../theme.ts';

const SHINE = 0xd3d8e8;
const SLATE = 0x2d3654;
const MOON = { x: 660, y: 205, radius: 118 };
const CLOCK = { x: 350, y: 290 };

/** Spires and a clock in the snow, under stars that a long exposure has drawn out. */
export const oldTown: Theme = {
  zenith: 0x090c19,
  sky: 0x171e36,
  haze: 0x515f88,
  stone: 0x1e253f,
  shine: SHINE,
  moons: [MOON],
  districts: [
    { pitch: 84, highest: 510, lowest: 590 },
    { pitch: 64, highest: 440, lowest: 520 },
    { pitch: 50, highest: 385, lowest: 460 },
  ],
  weather: { count: 52, across: -8, down: 30, size: 2.8, blur: 0, sway: 12, alpha: 0.36 },

  tiersOf: () => [{ from: 0, to: 1, drop: 0 }],

  isWindowLit: (column, row, seed) => scatter(seed * 64 + column, row) < 0.17,

  drawRooftop(pen, { x, width, top, seed }) {
    const middle = x + width / 2;
    const style = scatter(seed, 30);
    if (style < 0.16 && width < 80) {
      pen.arch(middle - width * 0.38, top - width * 0.48, width * 0.76, width * 0.48 + 1);
      pen.wedge(middle, top - width * 0.48 - 20, middle - 3, middle + 3, top - width * 0.4);
    } else if (style < 0.5 && width < 48) {
      pen.wedge(middle, top - width * 1.3, x + 2, x + width - 2, top + 1);
    } else {
      pen.wedge(middle, top - width * 0.3, x - 2, x + width + 2, top + 1);
      pen.box(x + width * 0.7, top - width * 0.3, 6, width * 0.2);
    }
  },

  drawSky(pen) {
    for (let trail = 0; trail < 24; trail++) {
      const radius = mix(MOON.radius + 40, 720, trail / 24);
      const start = mix(-0.2, 1.2, scatter(trail, 31)) * (trail % 3 ? -Math.PI : Math.PI / 6);
      pen.light(SHINE, 0).fadeTo(SHINE, mix(0.08, 0.24, scatter(trail, 32)));
      pen.arc(MOON.x, MOON.y, radius, 1.1, start, mix(90, 200, scatter(trail, 33)) / radius);
    }
  },

  drawLandmarks(pen, { worldTime }) {
    const { x, y } = CLOCK;
    pen
      .ink(SLATE)
      .box(x - 27, y, 54, 220)
      .box(x - 33, y - 34, 66, 70, 2);
    pen.wedge(x, y - 124, x - 30, x + 30, y - 33);
    pen.light(SHINE, 0.12).disc(x, y, 25).light(SHINE, 0.22).disc(x, y, 25, 1.2);
    for (let hour = 0; hour < 12; hour++) drawHand(pen, hour / 12, 19, 21, 1.2);
    pen.light(SHINE, 0.4);
    drawHand(pen, worldTime / 12, 0, 18, 1.5);
    drawHand(pen, 0.85 + worldTime / 144, 0, 11, 2.2);
  },
};

function drawHand(pen: Pen, turns: number, from: number, to: number, width: number): void {
  const { x, y } = CLOCK;
  const across = Math.sin(turns * TURN);
  const up = Math.cos(turns * TURN);
  pen.line(x + across * from, y - up * from, x + across * to, y - up * to, width);
}
