import { mix, scatter, wrap } from '../../curves.ts';
import type { Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil } from '../../print/brush.ts';
import { FOOT, LEFT, SPAN, type Life } from '../place.ts';

// Things in the air. Each is a function of the time, so a rewind runs it backwards.

export function puff(colour: Colour): Drawing {
  return {
    width: 40,
    height: 40,
    paint(brush) {
      for (const radius of [19.5, 17.5, 15.5]) brush.disc(20, 20, radius, veil(colour, 0.42));
    },
  };
}

/** Smoke or steam from one source. */
export interface Plume {
  puff: Drawing;
  /** Where a puff ends up, measured from the chimney, and its width by then. */
  across: number;
  up: number;
  width: number;
  alpha: number;
  /** How long a puff lasts, and how many there are at once. */
  seconds: number;
  puffs: number;
}

export function drawSmoke({ stamper, time }: Life, plume: Plume, x: number, y: number): void {
  const turns = (time / plume.seconds) * plume.puffs;
  for (let index = plume.puffs - 1; index >= 0; index--) {
    const age = (index + wrap(turns)) / plume.puffs;
    const serial = Math.floor(turns) - index;
    const width = mix(5, plume.width, age) * mix(0.75, 1.15, scatter(serial, 31));
    const stray = (scatter(serial, 32) - 0.5) * width * 0.45;
    stamper.ink(plume.alpha * (1 - age) ** 1.4 * Math.min(1, age * 30));
    stamper.centre(
      plume.puff,
      x + plume.across * age ** 1.5,
      y - plume.up * age ** 0.7 + stray,
      width / 40,
    );
  }
}

/** A loose flock round a point. */
export function drawBirds(
  { pen, time }: Life,
  colour: Colour,
  count: number,
  x: number,
  y: number,
): void {
  pen.ink(colour);
  for (let bird = 0; bird < count; bird++) {
    const phase = TURN * scatter(bird, 33);
    const atX = x + 130 * (scatter(bird, 34) - 0.5) + 8 * Math.sin(time * 0.5 + phase);
    const atY = y + 64 * (scatter(bird, 35) - 0.5) + 5 * Math.sin(time * 0.8 + 2 * phase);
    const wing = mix(3.2, 5.6, scatter(bird, 36));
    const lift = wing * (0.3 + 0.42 * Math.sin(time * 6 + phase));
    pen.line(atX - wing, atY - lift, atX, atY, 1.3).line(atX, atY, atX + wing, atY - lift, 1.3);
  }
}

/** Rain, snow, embers, petals or dust. */
export interface Flurry {
  colour: Colour;
  alpha: number;
  count: number;
  /** In px a second. */
  across: number;
  down: number;
  /** In px: how thick a speck is, how long its streak, and how far it sways. */
  size: number;
  streak: number;
  sway: number;
}

export function drawFlurry({ pen, time }: Life, flurry: Flurry): void {
  const speed = Math.sqrt(flurry.across ** 2 + flurry.down ** 2);
  for (let speck = 0; speck < flurry.count; speck++) {
    const nearness = mix(0.55, 1, scatter(speck, 41));
    const fallen = wrap(scatter(speck, 42) + (time * flurry.down * nearness) / FOOT);
    const swing = flurry.sway * Math.sin(time * (0.6 + nearness) + TURN * scatter(speck, 43));
    const x = LEFT + SPAN * scatter(speck, 44) + time * flurry.across * nearness + swing;
    const y = fallen * FOOT;
    const tail = (flurry.streak * nearness) / speed;
    pen.ink(flurry.colour, flurry.alpha * nearness * Math.min(1, 1.6 * Math.sin(fallen * Math.PI)));
    pen.line(x - flurry.across * tail, y - flurry.down * tail, x, y, flurry.size * nearness);
  }
}
