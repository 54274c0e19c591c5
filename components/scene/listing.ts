// Rust as the stage shows it: a few short lines in the stage's own strokes.
import type { Signature } from '../../src/game/signature.ts';
import type { Colour } from './ink/colour.ts';
import type { Pen } from './ink/pen.ts';
import { drawLetter, letterFor } from './letters.ts';
import { DARK } from './palette.ts';

/** From one letter to the next, as a share of their height. */
export const PITCH = 0.9;

/** From its left end, centred on `y`, in the pen's colour. */
export function drawText(pen: Pen, text: string, x: number, y: number, height: number): void {
  for (let index = 0; index < text.length; index++) {
    if (text[index] === ' ') continue;
    drawLetter(pen, letterFor(text[index]), x + (index + 0.5) * PITCH * height, y, height);
  }
}

export function widthOf(text: string, height: number): number {
  return text.length * PITCH * height;
}

/** Centred on a point, on a strip of ink that keeps it plain against any backdrop. */
export function drawLabel(
  pen: Pen,
  colour: Colour,
  alpha: number,
  text: string,
  x: number,
  y: number,
): void {
  const width = widthOf(text, LABEL);
  pen.ink(DARK, 0.75).box(x - width / 2 - 4, y - 10, width + 8, 20, 5);
  drawText(pen.ink(colour, alpha), text, x - width / 2, y, LABEL);
}

/** The height of a label's letters. */
export const LABEL = 11;

/** A body in at most so many lines of so many letters, broken at spaces where it can be. */
export function wrapped(body: string, columns: number, most: number): string[] {
  const stretch = new RegExp(`.{1,${columns}}(?= |$)|.{${columns}}`, 'g');
  const lines = body
    .replace(/ {4}|\t/g, ' ')
    .split('\n')
    .flatMap((line) => line.match(stretch) ?? []);
  return lines.length > most ? [...lines.slice(0, most - 1), '…'] : lines;
}

/** The arguments of one row of a table, as Rust writes them. */
export function argumentsAt({ params }: Signature, row: number): string[] {
  return params.map(({ type, count }, index) => {
    const stride = params.slice(index + 1).reduce((rows, later) => rows * later.count, 1);
    const value = Math.floor(row / stride) % count;
    return String(type === 'bool' ? value === 1 : value);
  });
}

/** Keeps what was made from a value, so that a view makes it again only when that changes. */
export function latest<From, Made>(make: (from: From) => Made): (from: From) => Made {
  let kept: { from: From; made: Made } | undefined;
  return (from) => {
    if (!kept || kept.from !== from) kept = { from, made: make(from) };
    return kept.made;
  };
}
