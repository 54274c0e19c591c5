import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Trail } from '../../../src/game/trail.ts';
import { easeOut, mix, scatter } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { CYAN, PALE } from '../palette.ts';
import { leapsInto } from './motion.ts';

const LIFE_FRAMES = 26;
const FRAMES_PER_STEP = 7;

/** Dust from steps, jumps and landings. It is read from the trail, so a rewind draws it back in. */
export function drawDust(pen: Pen, trail: Trail, now: number): void {
  const first = Math.max(trail.oldest + 1, Math.ceil(now - LIFE_FRAMES));
  for (let frame = first; frame <= now; frame++) {
    const pose = trail.pose(frame);
    const age = (now - frame) / LIFE_FRAMES;
    if (leapsInto(trail, frame)) {
      drawRipple(pen, trail, frame - 1, 1 - easeOut(age), 1 - age);
      drawRipple(pen, trail, frame, easeOut(age), 1 - age);
    } else if (pose === 'land') {
      drawPuffs(pen, trail, frame, age, 8, -30, 30);
    } else if (pose === 'rise' && trail.pose(frame - 1) !== 'rise') {
      drawPuffs(pen, trail, frame - 1, age, 4, -15, 15);
    } else if (pose === 'run' && frame % FRAMES_PER_STEP === 0) {
      const back = -trail.facing(frame);
      drawPuffs(pen, trail, frame, age, 2, 3 * back, 12 * back);
    }
  }
}

function drawPuffs(
  pen: Pen,
  trail: Trail,
  frame: number,
  age: number,
  count: number,
  from: number,
  to: number,
): void {
  const x = trail.x(frame) + RUNNER_WIDTH / 2;
  const y = trail.y(frame) + RUNNER_HEIGHT - 2;
  const spread = easeOut(age);
  pen.ink(PALE, 0.7 * (1 - age) ** 1.5);
  for (let puff = 0; puff < count; puff++) {
    const size = scatter(frame, puff);
    const across = mix(from, to, puff / (count - 1)) * mix(0.25, 1, spread);
    pen.disc(x + across, y - spread * mix(2, 10, size), mix(1.6, 3, size) * (1 + spread * 0.7));
  }
}

/** A ring closes on the place that a leap left, and another spreads from where it came down. */
function drawRipple(pen: Pen, trail: Trail, frame: number, spread: number, strength: number): void {
  const x = trail.x(frame) + RUNNER_WIDTH / 2;
  const y = trail.y(frame) + RUNNER_HEIGHT / 2;
  pen.ink(CYAN, strength).arc(x, y, mix(4, 46, spread), 1 + 3 * strength);
}
