import type { Pen } from './ink/pen.ts';

/** Each is one stroke, through points given as two figures: x from 0 to 4, and y from 0 to 8. */
const STROKES = [
  '10 30 41 47 38 18 07 01 10',
  '11 20 28',
  '01 10 30 41 43 07 08 48',
  '01 10 30 41 43 34 24 34 45 47 38 18 07',
  '38 30 05 06 46',
  '40 00 03 33 44 47 38 18 07',
  '30 10 01 07 18 38 47 44 33 03',
  '00 40 18',
  '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  '18 38 47 41 30 10 01 04 15 45',
].map((stroke) => stroke.split(' ').map(([x, y]) => ({ x: Number(x) - 2, y: Number(y) - 4 })));

/** Centred on a point, in the pen's colour. */
export function drawDigit(pen: Pen, digit: number, x: number, y: number, height: number): void {
  const points = STROKES[digit];
  const unit = height / 8;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    pen.line(x + from.x * unit, y + from.y * unit, x + to.x * unit, y + to.y * unit, unit * 1.35);
  }
}
