import type { Clock } from '../clock.ts';
import { easeInOut, easeOut, mix, progress, scatter } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawChevrons, drawInked } from '../marks.ts';
import { CYAN, DARK, LILAC, PURPLE, RED } from '../palette.ts';

// What shows round the runner when play holds still.

const SHARDS = 14;

/** The red shards of a death, which fly out and then hang still. */
export function drawShards(pen: Pen, x: number, y: number, shown: number, age: number): void {
  const flown = easeOut(progress(age, 0, 0.35)) * easeInOut(shown);
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = ((shard + scatter(shard, 1)) / SHARDS) * TURN;
    const far = mix(8, mix(30, 52, scatter(shard, 2)), flown);
    const size = mix(1.8, 3.4, scatter(shard, 3));
    pen.place(x + far * Math.cos(angle), y + far * Math.sin(angle), 1, 1, angle);
    pen.ink(DARK, shown).diamond(0, 0, 2 * size + 3, size + 1.6);
    pen.ink(RED, shown).diamond(0, 0, 2 * size, size);
  }
  pen.unplace();
}

/** Only a rewind will help. */
export function drawRewindSign(pen: Pen, clock: Clock, x: number, y: number, shown: number): void {
  if (shown === 0) return;
  drawSignBoard(pen, clock, PURPLE, x, y, shown);
  drawChevrons(pen.ink(LILAC, shown), x, y, 7);
}

/** There is no frame left to rewind. */
export function drawLimitSign(pen: Pen, clock: Clock, x: number, y: number, shown: number): void {
  if (shown === 0) return;
  drawSignBoard(pen, clock, CYAN, x, y, shown);
  drawChevrons(pen.ink(CYAN, shown), x + 3, y, 6);
  pen.line(x - 9, y - 6, x - 9, y + 6, 2.4);
}

function drawSignBoard(
  pen: Pen,
  clock: Clock,
  colour: Colour,
  x: number,
  y: number,
  shown: number,
): void {
  pen.opacity = shown;
  pen.ink(colour, 0.36 + 0.2 * clock.pulse).glow(x, y, 42);
  drawInked(pen, colour, x - 21, y - 14, 42, 28, 14);
  pen.ink(DARK).box(x - 19, y - 12, 38, 24, 12);
  pen.opacity = 1;
}
