import { easeInOut, easeOut, mix, progress, scatter, wrap } from './curves.ts';
import type { Colour } from './ink/colour.ts';
import { TURN, type Pen } from './ink/pen.ts';
import type { Clock } from './clock.ts';
import { CYAN } from './palette.ts';
import type { Camera } from './camera.ts';

// None of these keeps any state: each is a function of its age.

const BURST_SECONDS = 0.75;
const CURTAIN_SECONDS = 0.45;
const CURTAIN_BARS = 32;
/** The colour of the page, which shows while a place is being painted. */
const NIGHT = 0x05060f;
const STREAKS = 14;
const STREAK_COLOUR = 0xe3ccff;

/** A ring, rays and a bloom of light. With reduced motion, only the light. */
export function drawBurst(
  pen: Pen,
  clock: Clock,
  colour: Colour,
  x: number,
  y: number,
  reach: number,
  age: number,
): void {
  if (age >= BURST_SECONDS) return;
  const share = age / BURST_SECONDS;
  const left = 1 - share;
  pen.light(colour, 0.6 * left * left).glow(x, y, reach * 0.7);
  if (clock.isCalm) return;
  const radius = reach * easeOut(share);
  pen.ink(colour, left * left).arc(x, y, radius + 4, 1 + 4 * left);
  pen.ink(colour, left * 0.3).arc(x, y, radius * 0.7 + 4, 1);
  const rays = Math.round(reach / 9);
  for (let ray = 0; ray < rays; ray++) {
    const angle = ((ray + scatter(ray, 1)) / rays) * TURN;
    const far = radius * mix(0.55, 1.15, scatter(ray, 2));
    const near = far * mix(1, 0.55, left * left);
    const across = Math.cos(angle);
    const down = Math.sin(angle);
    pen.ink(colour, 0).fadeTo(colour, left);
    pen.line(x + across * near, y + down * near, x + across * far, y + down * far, 2.4);
  }
}

/** Small diamonds that rise from a level line for as long as something is lit. */
export function drawMotes(
  pen: Pen,
  clock: Clock,
  colour: Colour,
  x: number,
  y: number,
  spread: number,
  strength: number,
): void {
  if (strength === 0) return;
  for (let mote = 0; mote < 10; mote++) {
    const turns = clock.time * mix(0.25, 0.45, scatter(mote, 3)) + scatter(mote, 4);
    const life = wrap(turns);
    const across = (scatter(mote, Math.floor(turns)) - 0.5) * spread;
    const size = mix(1.4, 2.8, scatter(mote, 5));
    pen.ink(colour, strength * Math.sin(life * Math.PI) * 0.8);
    pen.diamond(x + across, y - life * 130, size, size * 1.5);
  }
}

/** A new stage appears as the bars of a level meter fall away. */
export function drawCurtain(pen: Pen, clock: Clock, camera: Camera, age: number): void {
  if (age >= CURTAIN_SECONDS) return;
  const share = age / CURTAIN_SECONDS;
  if (clock.isCalm) {
    pen.ink(NIGHT, 1 - easeOut(share)).block(camera.x, camera.y, camera.width, camera.height);
    return;
  }
  const width = camera.width / CURTAIN_BARS;
  for (let bar = 0; bar < CURTAIN_BARS; bar++) {
    const start = (0.3 * bar) / CURTAIN_BARS + 0.12 * scatter(bar, 6);
    const height = camera.height * (1 - easeInOut(progress(share, start - 0.1, start + 0.58)));
    const x = camera.x + bar * width;
    const y = camera.y + camera.height - height;
    pen.ink(NIGHT).block(x, y, width, height);
    pen
      .light(CYAN, 0.16)
      .fadeTo(CYAN, 0)
      .block(x + 2, y, width - 4, 70);
    pen.ink(CYAN, 0.9).block(x + 2, y, width - 4, 3);
  }
}

/** The tracking lines of a tape going backwards. */
export function drawStreaks(pen: Pen, clock: Clock, camera: Camera): void {
  if (clock.rewind === 0 || clock.isCalm) return;
  for (let streak = 0; streak < STREAKS; streak++) {
    const turns = scatter(streak, 7) - clock.time * mix(0.5, 1.1, scatter(streak, 8));
    const length = mix(120, 380, scatter(streak, 9));
    const x = camera.x - length + wrap(turns) * (camera.width + length);
    const y = camera.y + scatter(streak, Math.floor(turns)) * camera.height;
    const strength = clock.rewind * mix(0.14, 0.34, scatter(streak, 10));
    pen.light(STREAK_COLOUR, strength).fadeTo(STREAK_COLOUR, 0);
    pen.link(x, y, x + length, y, 1.2);
  }
}
