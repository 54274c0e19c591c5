import { rect } from '../../../src/game/geometry.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Flat } from '../ink/flats.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';
import type { Moon, Theme } from './theme.ts';

/** The label's radius, as a share of the record's. */
const LABEL = 0.3;
const RADIUS_PER_GROOVE = 19;
const STEP = 9;
const RADIANS_PER_SECOND = 0.55;

/** Draws a moon as a record, all but its glints. Returns the flats that go under. */
export function drawRecord(pen: Pen, { sky, shine }: Theme, { x, y, radius }: Moon): Flat[] {
  const colour = blend(sky, shine, 0.075);
  // The face is a stair of flats, and a band round it hides the steps.
  const face: Flat[] = [];
  for (let top = -radius; top < radius; top += STEP) {
    const down = Math.max(-top, top + STEP);
    const across = Math.sqrt(radius ** 2 - down ** 2);
    if (across > 0) face.push({ ...rect(x - across, y + top, 2 * across, STEP), colour });
  }
  pen.ink(colour).arc(x, y, radius - STEP / 2 - 1, STEP + 2);
  pen.light(shine, 0.1).halo(x, y, radius, radius * 0.2);
  const grooves = Math.round(radius / RADIUS_PER_GROOVE);
  for (let groove = 0; groove < grooves; groove++) {
    pen.light(shine, groove % 3 === 1 ? 0.1 : 0.05);
    pen.arc(x, y, radius * mix(LABEL + 0.08, 0.95, groove / (grooves - 1)), 1);
  }
  pen.ink(blend(sky, shine, 0.34)).arc(x, y, radius, 2);
  pen.light(shine, 0.15).disc(x, y, radius * LABEL);
  pen.light(shine, 0.12).arc(x, y, radius * LABEL * 0.86, 1);
  pen.light(shine, 0.55).disc(x, y, 3.5);
  return face;
}

/** The glints are all that shows the records turning. */
export function drawTurning(pen: Pen, theme: Theme, moment: Moment): void {
  const { moons } = theme;
  for (let index = 0; index < moons.length; index++) {
    drawGlints(pen, theme, moons[index], moment.worldTime * RADIANS_PER_SECOND + index, moment);
  }
}

function drawGlints(pen: Pen, { shine }: Theme, moon: Moon, angle: number, moment: Moment): void {
  const { x, y, radius } = moon;
  const strength = 0.3 + 0.08 * moment.pulse + 0.25 * moment.rewind;
  for (let glint = 0; glint < 6; glint++) {
    const groove = radius * mix(0.54, 0.9, Math.floor(glint / 2) / 2);
    const middle = angle + (glint % 2) * (TURN / 2);
    pen.light(shine, strength * (glint % 2 ? 0.6 : 1)).fadeTo(shine, 0);
    pen.arc(x, y, groove, 1.5, middle, 0.55).arc(x, y, groove, 1.5, middle, -0.55);
  }
  pen.light(shine, 0.2).arc(x, y, radius * LABEL * 0.6, 3, angle + 1, 1.3);
  pen.arc(x, y, radius * LABEL * 0.6, 3, angle + 4.3, 0.6);
}
