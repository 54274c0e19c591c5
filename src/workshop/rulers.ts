import { NO_CONTROLS } from '../game/controls.ts';
import { toPx, type Point } from '../game/geometry.ts';
import { bounce, RUN_SPEED, spawnPlayer, steer } from '../game/player.ts';

/** The path of the runner's feet at a full run, until they are level again. */
export interface Arc {
  points: readonly Point[];
  up: number;
  across: number;
}

function arcOf(isBounce: boolean): Arc {
  const runner = { ...spawnPlayer({ x: 0, y: 0 }), vx: RUN_SPEED };
  if (isBounce) bounce(runner);
  const points = [{ x: 0, y: 0 }];
  do {
    steer(runner, { ...NO_CONTROLS, right: true, jump: !isBounce && points.length === 1 });
    runner.x += runner.vx;
    runner.y += runner.vy;
    points.push({ x: toPx(runner.x), y: Math.min(0, toPx(runner.y)) });
  } while (runner.y < 0);
  const up = Math.round(-Math.min(...points.map(({ y }) => y)));
  return { points, up, across: Math.round(toPx(runner.x)) };
}

export const RULERS = { jump: arcOf(false), bounce: arcOf(true) };
export type Ruler = keyof typeof RULERS;
