import { CODE_SHAPES } from './code-letters.ts';
import type { Pen } from './ink/pen.ts';

/** Each is strokes, through points given as two figures: x from 0 to 4, and y from 0 to 8. */
const SHAPES: Record<string, string> = {
  0: '10 30 41 47 38 18 07 01 10',
  1: '02 20 28, 08 48',
  2: '01 10 30 41 43 07 08 48',
  3: '01 10 30 41 43 34 24 34 45 47 38 18 07',
  4: '38 30 05 06 46',
  5: '40 00 03 33 44 47 38 18 07',
  6: '30 10 01 07 18 38 47 44 33 03',
  7: '00 40 18',
  8: '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  9: '18 38 47 41 30 10 01 04 15 45',
  A: '08 20 48, 16 36',
  B: '34 43 41 30 00 08 38 47 45 34 04',
  C: '41 30 10 01 07 18 38 47',
  D: '00 08 28 46 42 20 00',
  E: '40 00 08 48, 04 34',
  F: '40 00 08, 04 34',
  G: '41 30 10 01 07 18 48 44 24',
  H: '00 08, 40 48, 04 44',
  J: '40 47 38 18 07',
  K: '00 08, 40 04 48',
  L: '00 08 48',
  M: '08 00 24 40 48',
  N: '08 00 48 40',
  P: '08 00 30 41 43 34 04',
  R: '08 00 30 41 43 34 04, 24 48',
  T: '00 40, 20 28',
  U: '00 07 18 38 47 40',
  V: '00 28 40',
  X: '00 48, 40 08',
  Y: '00 24 40, 24 28',
  '=': '03 43, 06 46',
  '≠': '03 43, 05 45, 30 18',
  '&': '48 12 11 20 31 32 05 07 18 28 45',
  '/': '30 18',
  '(': '30 12 16 38',
  ')': '10 32 36 18',
  '…': '08 08, 28 28, 48 48',
  ...CODE_SHAPES,
};

/** Those that cannot be taken for a digit. */
export const LETTERS = Object.keys(SHAPES).filter((name) => /[A-Z]/.test(name));

const STROKES = new Map(
  Object.entries(SHAPES).map(([name, shape]) => [name, shape.split(', ').map(pointsOf)]),
);
const DIGITS = Object.keys(SHAPES).slice(0, 10);

function pointsOf(stroke: string): { x: number; y: number }[] {
  return stroke.split(' ').map(([x, y]) => ({ x: Number(x) - 2, y: Number(y) - 4 }));
}

/** One that can be drawn: itself, or else its small form, or else a question mark. */
export function letterFor(letter: string): string {
  if (STROKES.has(letter)) return letter;
  return STROKES.has(letter.toLowerCase()) ? letter.toLowerCase() : '?';
}

/** Centred on a point, in the pen's colour. */
export function drawLetter(pen: Pen, letter: string, x: number, y: number, height: number): void {
  const down = height / 8;
  const across = down * 1.2;
  for (const points of STROKES.get(letter)!) {
    for (let index = 1; index < points.length; index++) {
      const a = points[index - 1];
      const b = points[index];
      pen.line(x + a.x * across, y + a.y * down, x + b.x * across, y + b.y * down, down * 1.45);
    }
  }
}

export function drawDigit(pen: Pen, digit: number, x: number, y: number, height: number): void {
  drawLetter(pen, DIGITS[digit], x, y, height);
}
