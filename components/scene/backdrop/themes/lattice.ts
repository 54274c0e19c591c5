import { scatter } from '../../curves.ts';
import { TURN } from '../../ink/pen.ts';
import type { Theme } from '../theme.ts';

const SHINE = 0xbfdcc4;
const IRON = 0x1b4f44;
const TURBINES = [
  { x: 130, y: 285, blade: 52 },
  { x: 262, y: 330, blade: 38 },
  { x: 1040, y: 310, blade: 44 },
  { x: 1190, y: 270, blade: 56 },
];

/** Two records that overlap, over stepped towers whose windows are a table of XOR. */
export const lattice: Theme = {
  zenith: 0x031211,
  sky: 0x0a2f2a,
  haze: 0x2b705c,
  stone: 0x0e3831,
  shine: SHINE,
  moons: [
    { x: 566, y: 215, radius: 116 },
    { x: 714, y: 215, radius: 116 },
  ],
  districts: [
    { pitch: 170, highest: 470, lowest: 560 },
    { pitch: 124, highest: 385, lowest: 480 },
    { pitch: 90, highest: 335, lowest: 420 },
  ],
  weather: { count: 34, across: 0, down: -22, size: 2, blur: 0.2, sway: 0, alpha: 0.26 },

  tiersOf: () =>
    [0, 1, 2, 3].map((tier) => ({ from: 0.12 * tier, to: 1 - 0.12 * tier, drop: 45 - 15 * tier })),

  isWindowLit: (column, row, seed) => (column ^ row) % (5 + (seed & 2)) === 0,

  drawRooftop(pen, { x, width, top, seed }) {
    if (scatter(seed, 30) > 0.5) return;
    const middle = x + width / 2;
    pen.line(middle, top, middle, top - 34, 1.8).disc(middle, top - 24, 9, 1.8);
    pen.line(middle - 8, top - 24, middle + 8, top - 24, 1.8);
  },

  drawLandmarks(pen, { worldTime }) {
    pen.ink(IRON);
    for (const { x, y, blade } of TURBINES) {
      pen.line(x, y, x, y + 200, 4).disc(x, y, 4);
      for (let index = 0; index < 3; index++) {
        const angle = worldTime * 0.7 + x + (index * TURN) / 3;
        pen.line(x, y, x + blade * Math.cos(angle), y + blade * Math.sin(angle), 3);
      }
    }
  },
};
