import { mix, scatter } from '../../curves.ts';
import type { Theme } from '../theme.ts';

const SHINE = 0xb9c8ff;
const SEARCHLIGHTS = [210, 1010];

/** Towers, masts and searchlights. */
export const downtown: Theme = {
  zenith: 0x05081e,
  sky: 0x0f1742,
  haze: 0x324597,
  stone: 0x121a4a,
  shine: SHINE,
  moons: [{ x: 575, y: 245, radius: 152 }],
  districts: [
    { pitch: 112, highest: 470, lowest: 590 },
    { pitch: 84, highest: 370, lowest: 500 },
    { pitch: 62, highest: 300, lowest: 430 },
  ],
  weather: { count: 22, across: 9, down: -3, size: 2, blur: 0, sway: 14, alpha: 0.3 },

  tiersOf(seed) {
    const from = mix(0.12, 0.3, scatter(seed, 30));
    return [
      { from: 0, to: 1, drop: Math.round(22 * scatter(seed, 31)) },
      { from, to: from + 0.5, drop: 0 },
    ];
  },

  isWindowLit: (column, row, seed) => scatter(seed * 64 + column, row) < 0.2,

  drawRooftop(pen, { x, width, top, seed }) {
    if (scatter(seed, 32) > 0.25) return;
    const mast = x + width * 0.45;
    const tip = top - mix(26, 48, scatter(seed, 33));
    pen.line(mast, top, mast, tip, 1.8);
    pen.line(mast - 5, tip + 11, mast + 5, tip + 11, 1.4);
    pen.line(mast - 8, tip + 19, mast + 8, tip + 19, 1.4);
    pen.light(SHINE, 0.35).disc(mast, tip, 1.4);
  },

  drawLandmarks(pen, { worldTime }) {
    for (const x of SEARCHLIGHTS) {
      const lean = 130 * Math.sin(worldTime * 0.23 + x);
      pen
        .light(SHINE, 0.11)
        .fadeTo(SHINE, 0)
        .wedge(x, 470, x + lean - 24, x + lean + 24, 130);
    }
  },
};
