import type { Rect } from '../../../src/game/geometry.ts';
import { hudClearance } from '../clearance.ts';
import { mix, progress, scatter, wrap } from '../curves.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import type { Moment } from '../moment.ts';
import type { Theme } from './theme.ts';

/** One star to about this many px squared. */
const STAR_ROOM = 5600;
const LOWEST_STAR = 430;
const TWINKLERS = 9;

export function drawStars(pen: Pen, theme: Theme, picture: Rect): void {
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
}

export function drawTwinklers(pen: Pen, theme: Theme, moment: Moment): void {
  for (let star = 0; star < TWINKLERS; star++) {
    const x = mix(60, 1220, (star + scatter(star, 23)) / TWINKLERS);
    const y = mix(140, 300, scatter(star, 24));
    if (isBehindMoon(theme, x, y)) continue;
    const shown = Math.sin(wrap(moment.worldTime * 0.11 + scatter(star, 25)) * Math.PI) ** 4;
    const arm = 2 + 4 * shown;
    pen
      .light(theme.shine, 0.55 * shown)
      .diamond(x, y, arm, 0.9)
      .diamond(x, y, 0.9, arm);
  }
}

function isBehindMoon({ moons }: Theme, x: number, y: number): boolean {
  for (const moon of moons) if (lengthOf(x - moon.x, y - moon.y) < moon.radius + 4) return true;
  return false;
}
