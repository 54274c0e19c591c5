import { mix, scatter, wrap } from '../../curves.ts';
import type { Pen } from '../../ink/pen.ts';
import type { Theme } from '../theme.ts';

const SHINE = 0xbcdcf2;
const STEEL = 0x1d4b6d;
const SPAN = 620;
const FIRST_PYLON = -830;
const PYLONS = 6;
const PYLON_TOP = 215;
const DECK = 440;
const HANGERS = 20;

/** Warehouses in the rain, under a bridge from one side to the other. */
export const harbour: Theme = {
  zenith: 0x040e1c,
  sky: 0x0a2440,
  haze: 0x28628a,
  stone: 0x0f2c48,
  shine: SHINE,
  moons: [{ x: 232, y: 292, radius: 132 }],
  districts: [
    { pitch: 136, highest: 535, lowest: 595 },
    { pitch: 88, highest: 478, lowest: 545 },
    { pitch: 50, highest: 452, lowest: 515 },
  ],
  weather: { count: 60, across: -70, down: 380, size: 1.2, blur: 0.045, sway: 0, alpha: 0.2 },

  tiersOf: () => [{ from: 0, to: 1, drop: 0 }],

  isWindowLit: (column, row, seed) =>
    row % 2 === 0 && scatter(seed * 64 + (column >> 1), row) < 0.3,

  drawRooftop(pen, { x, width, top, seed }) {
    if (width < 60) return;
    const teeth = scatter(seed, 30) < 0.55 ? Math.round(width / 30) : 0;
    if (teeth === 0) pen.wedge(x + width / 2, top - 18, x, x + width, top + 1);
    for (let tooth = 0; tooth < teeth; tooth++) {
      const left = x + (tooth * width) / teeth;
      pen.wedge(left + 2, top - 13, left, left + width / teeth, top + 1);
    }
  },

  drawLandmarks(pen, { worldTime }) {
    for (let pylon = 0; pylon < PYLONS; pylon++) drawSpan(pen, FIRST_PYLON + pylon * SPAN);
    pen.ink(STEEL, 0.8).block(FIRST_PYLON, DECK, PYLONS * SPAN, 5);
    for (let car = 0; car < 14; car++) {
      const speed = mix(0.012, 0.02, scatter(car, 31)) * (car % 2 ? 1 : -1);
      const x = mix(-400, 1680, wrap(scatter(car, 32) + worldTime * speed));
      pen.light(SHINE, 0.35).line(x, DECK - 2, x + 4, DECK - 2, 1.8);
    }
  },
};

/** A pylon, and the cable that hangs from it to the next. */
function drawSpan(pen: Pen, x: number): void {
  pen
    .ink(STEEL)
    .box(x - 13, PYLON_TOP - 8, 7, 300)
    .box(x + 6, PYLON_TOP - 8, 7, 300);
  for (let y = PYLON_TOP; y < DECK; y += 62) pen.box(x - 8, y, 16, 6);
  for (let hanger = 0; hanger < HANGERS; hanger++) {
    const from = x + (SPAN * hanger) / HANGERS;
    const y = cableAt(hanger);
    pen.ink(STEEL).link(from, y, from + SPAN / HANGERS, cableAt(hanger + 1), 2.2);
    pen.ink(STEEL, 0.6).link(from, y, from, DECK, 1);
    pen.light(SHINE, 0.4).disc(from, y, 1.2);
  }
}

function cableAt(hanger: number): number {
  return mix(DECK - 34, PYLON_TOP, ((2 * hanger) / HANGERS - 1) ** 2);
}
