import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../../src/game/runner-box.ts';
import type { Run } from '../../../src/game/run.ts';
import { easeInOut, easeOut, mix, progress, scatter } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawChevrons } from '../marks.ts';
import type { Clock } from '../clock.ts';
import { CYAN, DARK, MINT, PURPLE, RED } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw } from '../views/view.ts';
import { drawDust } from './dust.ts';
import { Figure } from './figure.ts';

const SUIT = 0xf2f6ff;
const SHARDS = 14;
/** Above the middle of the body. */
const SIGN_HEIGHT = 56;
const STEP_IN_SECONDS = 0.4;

/** The runner, and the signs of each way that play can hold still. */
export function runnerView(run: Run): Draw {
  const { world } = run;
  const { trail } = run.past;
  const exit = world.piecesOf('exit').at(0)?.spec.rect;
  const figure = new Figure();
  const death = new Switch(run.hold === 'dead', 0.1);
  const snag = new Switch(run.hold === 'stuck');
  const limit = new Switch(run.hold === 'oldest');
  const clear = new Switch(run.hold === 'cleared', STEP_IN_SECONDS);

  return (pen, clock) => {
    const dead = death.update(run.hold === 'dead', clock.seconds);
    const stuck = snag.update(run.hold === 'stuck', clock.seconds);
    const atOldest = limit.update(run.hold === 'oldest', clock.seconds);
    const cleared = clear.update(run.hold === 'cleared', clock.seconds);

    figure.recall(trail, clock.frame);
    figure.strike('hurt', dead);
    figure.strike('cheer', cleared);
    if (exit) {
      figure.x = mix(figure.x, exit.x + exit.width / 2, cleared);
      figure.y = mix(figure.y, exit.y + exit.height, cleared);
      if (!clock.isCalm) figure.y -= 14 * Math.sin(cleared * Math.PI);
    }
    const { x } = figure;
    const y = figure.y - RUNNER_HEIGHT / 2;
    const harm = Math.max(dead, stuck);

    if (!clock.isCalm && cleared < 1) drawDust(pen, trail, clock.frame);
    pen.light(blend(CYAN, RED, harm), 0.1 + 0.12 * clock.rewind + 0.2 * harm).glow(x, y, 40);
    if (stuck > 0) {
      const left = x - RUNNER_WIDTH / 2 - 5;
      const top = y - RUNNER_HEIGHT / 2 - 5;
      pen.ink(DARK, 0.7 * stuck).box(left, top, RUNNER_WIDTH + 10, RUNNER_HEIGHT + 10);
      pen.ink(RED, stuck).frame(left, top, RUNNER_WIDTH + 10, RUNNER_HEIGHT + 10, 2);
    }
    figure.draw(pen, DARK, 0.4, 2.4);
    figure.draw(pen, blend(SUIT, RED, Math.max(dead, 0.45 * stuck)), 1);
    figure.drawScarf(pen, trail, clock.frame, blend(CYAN, MINT, cleared), 1);

    if (dead > 0) drawShards(pen, x, y, dead, death.isOn && !clock.isCalm ? death.age : 1);
    drawBurst(pen, clock, RED, x, y, 100, death.timeOn);
    drawSign(pen, clock, PURPLE, x, y, harm);
    drawSign(pen, clock, CYAN, x + 3, y, atOldest);
    pen.ink(CYAN, atOldest).line(x - 10, y - SIGN_HEIGHT - 7, x - 10, y - SIGN_HEIGHT + 7, 2.6);
  };
}

/** They fly out, and hang where time stopped. */
function drawShards(pen: Pen, x: number, y: number, shown: number, age: number): void {
  const flown = easeOut(progress(age, 0, 0.35)) * easeInOut(shown);
  pen.ink(RED, 0.9 * shown);
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = ((shard + scatter(shard, 1)) / SHARDS) * TURN;
    const far = mix(8, mix(26, 50, scatter(shard, 2)), flown);
    const atX = x + far * Math.cos(angle);
    const atY = y + far * Math.sin(angle);
    const size = mix(1.6, 3.6, scatter(shard, 3));
    pen.wedge(
      atX + size * Math.cos(angle),
      atY + size * (shard % 2 ? 2 : -2),
      atX - size,
      atX + size,
      atY,
    );
  }
}

/** Chevrons over the runner's head: purple when only a rewind will help, cyan when none is left. */
function drawSign(
  pen: Pen,
  clock: Clock,
  colour: Colour,
  x: number,
  y: number,
  shown: number,
): void {
  if (shown === 0) return;
  pen.ink(DARK, 0.8 * shown).box(x - 21, y - SIGN_HEIGHT - 14, 40, 28, 14);
  pen.light(colour, shown * (0.22 + 0.14 * clock.pulse)).glow(x, y - SIGN_HEIGHT, 36);
  drawChevrons(pen.ink(colour, shown), x, y - SIGN_HEIGHT, 7);
}
