import { rect, type Rect } from '../../../src/game/geometry.ts';
import { hudClearance } from '../clearance.ts';
import { mix, progress, scatter, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Flat } from '../ink/flats.ts';
import { lengthOf, TURN, type Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';
import type { Moon, Theme } from './theme.ts';

/** One star to about this many px squared. */
const STAR_ROOM = 5600;
const LOWEST_STAR = 430;
const TWINKLERS = 9;
/** The label's radius, as a share of the record's. */
const LABEL = 0.3;
const RADIUS_PER_GROOVE = 19;
const STEP = 9;
const RADIANS_PER_SECOND = 0.55;

/** Draws the stars, and what of the record never seems to turn. Returns the flats that go under. */
export function drawHeavens(pen: Pen, theme: Theme, picture: Rect): Flat[] {
  const depth = LOWEST_STAR - picture.y;
  for (let star = 0; star < (picture.width * depth) / STAR_ROOM; star++) {
    const x = picture.x + scatter(star, 20) * picture.width;
    const y = picture.y + scatter(star, 21) * depth;
    if (isBehindMoon(theme, x, y)) continue;
    const size = scatter(star, 22) ** 3;
    // Behind the HUD, a star would read as punctuation.
    const clarity = mix(1, 0.3, progress(y, 200, LOWEST_STAR)) * mix(0.2, 1, hudClearance(x, y));
    pen.light(theme.shine, mix(0.22, 0.8, size) * clarity);
    pen.disc(x, y, mix(0.7, 1.3, size));
  }
  theme.drawSky?.(pen);
  return theme.moons.flatMap((moon) => drawRecord(pen, theme, moon));
}

function isBehindMoon({ moons }: Theme, x: number, y: number): boolean {
  for (const moon of moons) if (lengthOf(x - moon.x, y - moon.y) < moon.radius + 4) return true;
  return false;
}

function drawRecord(pen: Pen, { sky, shine }: Theme, { x, y, radius }: Moon): Flat[] {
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

/** The glints that show the record turning, and the few stars that twinkle. */
export function drawTurning(pen: Pen, theme: Theme, moment: Moment): void {
  const { moons, shine } = theme;
  for (let star = 0; star < TWINKLERS; star++) {
    const x = mix(60, 1220, (star + scatter(star, 23)) / TWINKLERS);
    const y = mix(140, 300, scatter(star, 24));
    if (isBehindMoon(theme, x, y)) continue;
    const shown = Math.sin(wrap(moment.worldTime * 0.11 + scatter(star, 25)) * Math.PI) ** 4;
    const arm = 2 + 4 * shown;
    pen
      .light(shine, 0.55 * shown)
      .diamond(x, y, arm, 0.9)
      .diamond(x, y, 0.9, arm);
  }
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

export function drawWeather(pen: Pen, theme: Theme, picture: Rect, moment: Moment): void {
  const { count, across, down, size, blur, sway, alpha } = theme.weather;
  for (let speck = 0; speck < count; speck++) {
    const nearness = mix(0.5, 1, scatter(speck, 26));
    const time = moment.worldTime * nearness;
    const swing = sway * Math.sin(time * 1.3 + speck);
    const x =
      picture.x +
      wrap(scatter(speck, 27) + (time * across + swing) / picture.width) * picture.width;
    const y =
      picture.y + wrap(scatter(speck, 28) + (time * down) / picture.height) * picture.height;
    pen.light(theme.shine, alpha * nearness * nearness);
    pen.line(x, y, x - across * blur, y - down * blur, size * nearness);
  }
}
