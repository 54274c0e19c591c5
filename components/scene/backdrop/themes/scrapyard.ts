import { mix, scatter, wrap } from '../../curves.ts';
import type { Pen } from '../../ink/pen.ts';
import type { Theme } from '../theme.ts';

const SHINE = 0xe2c6b0;
const RUST = 0x472b22;
const MOON = { x: 770, y: 208, radius: 134 };
/** Outwards from the label, in radii. */
const CRACK = [0.2, -0.22, 0.34, -0.3, 0.38, -0.5, 0.56, -0.58, 0.6, -0.8];
const STACKS = [
  { x: 470, top: 300 },
  { x: 515, top: 335 },
];

/** Ruins, cranes and falling ash, under a cracked record. */
export const scrapyard: Theme = {
  zenith: 0x120a0b,
  sky: 0x2a1717,
  haze: 0x7d4a30,
  stone: 0x2d1c19,
  shine: SHINE,
  moons: [MOON],
  districts: [
    { pitch: 118, highest: 470, lowest: 560 },
    { pitch: 86, highest: 400, lowest: 500 },
    { pitch: 66, highest: 345, lowest: 450 },
  ],
  weather: { count: 46, across: 26, down: 20, size: 2.2, blur: 0.06, sway: 16, alpha: 0.3 },

  tiersOf: (seed) => [
    { from: 0, to: 1, drop: Math.round(mix(26, 50, scatter(seed, 30))) },
    {
      from: 0.3 * scatter(seed, 31),
      to: mix(0.6, 0.9, scatter(seed, 32)),
      drop: Math.round(mix(8, 24, scatter(seed, 33))),
    },
    { from: 0.3, to: 0.52, drop: 0 },
  ],

  isWindowLit: (column, row, seed) => scatter(seed * 64 + column, row) < 0.1,

  drawRooftop(pen, { x, width, top, seed }) {
    for (let rod = 0; rod < 3; rod++) {
      const foot = x + width * (0.33 + 0.08 * rod);
      const bend = 16 * (scatter(seed, 40 + rod) - 0.5);
      pen.line(foot, top, foot + bend, top - mix(6, 20, scatter(seed, 44 + rod)), 1.4);
    }
  },

  drawLandmarks(pen, { worldTime }) {
    const { x, y, radius } = MOON;
    pen.ink(0x140b0b, 0.85);
    for (let at = 2; at < CRACK.length; at += 2) {
      const fromX = x + CRACK[at - 2] * radius;
      const fromY = y + CRACK[at - 1] * radius;
      pen.line(fromX, fromY, x + CRACK[at] * radius, y + CRACK[at + 1] * radius, at * 0.55);
    }
    for (const stack of STACKS) drawStack(pen, stack.x, stack.top, worldTime);
    drawCrane(pen, 150, 290, 1, worldTime);
    drawCrane(pen, 1130, 270, -1, worldTime + 2);
  },
};

function drawStack(pen: Pen, x: number, top: number, time: number): void {
  for (let puff = 0; puff < 5; puff++) {
    const life = wrap(time * 0.07 + puff / 5 + x / 77);
    pen.light(SHINE, 0.11 * Math.sin(life * Math.PI));
    pen.glow(x + 80 * life * life, top - 120 * life, mix(14, 44, life));
  }
  pen
    .ink(RUST)
    .box(x - 8, top, 16, 200)
    .box(x - 10, top + 5, 20, 4);
}

/** Its jib is raised, so that it cannot be taken for a ledge. */
function drawCrane(pen: Pen, x: number, y: number, facing: number, time: number): void {
  const tipX = x + facing * 190;
  const tipY = y - 95;
  pen
    .ink(RUST)
    .line(x - 8, y, x - 8, y + 220, 2.4)
    .line(x + 8, y, x + 8, y + 220, 2.4);
  pen.line(x, y, tipX, tipY, 2.4).line(x, y + 16, tipX, tipY, 2.4);
  for (let bay = 0; bay < 12; bay++) {
    const side = bay % 2 ? 8 : -8;
    pen.line(x + side, y + bay * 17, x - side, y + bay * 17 + 17, 1.4);
    const share = bay / 13;
    const next = share + 1 / 13;
    const from = mix(y + 8 + side, tipY, share);
    pen.line(mix(x, tipX, share), from, mix(x, tipX, next), mix(y + 8 - side, tipY, next), 1.2);
  }
  const peakX = x - facing * 16;
  pen.line(x, y, peakX, y - 52, 2.4).line(peakX, y - 52, tipX, tipY, 1);
  pen.line(peakX, y - 52, x - facing * 40, y + 8, 1).box(x - facing * 24 - 22, y + 4, 44, 16, 2);
  const hookX = tipX + 7 * Math.sin(time * 0.9);
  pen.line(tipX, tipY, hookX, tipY + 96, 1.2).arch(hookX - 13, tipY + 94, 26, 15);
}
