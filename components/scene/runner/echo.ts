import { load } from '../../../src/game/mechanics/branch.ts';
import type { PieceOf } from '../../../src/game/mechanics/index.ts';
import { spawnPlayer } from '../../../src/game/player.ts';
import type { World } from '../../../src/game/world.ts';
import { mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import { drawBadge, drawCross, drawInked } from '../marks.ts';
import { CYAN, DARK, RED, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { Track } from '../views/track.ts';
import type { Draw } from '../views/view.ts';
import { Figure, type Outfit } from './figure.ts';
import { Forecast, FORECAST_TICKS } from './forecast.ts';
import { drawOutline } from './outline.ts';
import { isCarrying } from './runner.ts';

const OUTFIT: Outfit = { suit: 0x35c8ec, scarf: 0xd8faff, outline: DARK };
const TICKS_PER_DOT = 2;
/** A stop of this many ticks is marked as a pause. */
const PAUSE_TICKS = 24;

/** A second runner in cyan, with a ledge on its head, and its way dotted out ahead of it. */
export function echoView({ state, body }: PieceOf<'branch'>, world: World): Draw {
  const track = new Track(body, world);
  const figure = new Figure();
  const player = spawnPlayer({ x: 0, y: 0 });
  const forecast = new Forecast();
  const presentSwitch = new Switch(state.present === 1, 0.16);
  let predictedAt = -1;
  let lastFrame = 0;
  figure.poseFromPlayer(load(state, player));

  return (pen, clock) => {
    const frames = clock.frame - lastFrame;
    lastFrame = clock.frame;
    const present = presentSwitch.update(state.present === 1, clock.seconds);
    if (state.present) {
      track.follow(clock);
      figure.x = track.middleX;
      figure.y = track.feet;
      if (!body.isPinned) figure.poseFromPlayer(load(state, player), frames);
      figure.reach(Number(isCarrying(body, world)));
      if (predictedAt !== world.fixed.ticksPlayed) forecast.predict(state, world);
      predictedAt = world.fixed.ticksPlayed;
      drawForecast(pen, forecast, track);
    }
    const { middleX: x, middleY: y } = track;
    // One that a rewind has undone was not killed.
    if (presentSwitch.isOn || !world.isRewinding)
      drawBurst(pen, clock, CYAN, x, y, 56, presentSwitch.age);
    if (present === 0) return;
    pen.opacity = present;
    pen.ink(CYAN, 0.5).glow(x, y, 54);
    figure.draw(pen, OUTFIT);
    drawInked(pen, WHITE, track.x, track.y, track.width, 3.2, 1.4);
    pen.opacity = 1;
  };
}

function drawForecast(pen: Pen, forecast: Forecast, echo: Track): void {
  const { x, y, ticksLeft, ticks, ending } = forecast;
  let still = 0;
  for (let tick = 1; tick < ticks; tick++) {
    const alpha = mix(1, 0.35, tick / FORECAST_TICKS);
    if (x[tick] === x[tick - 1] && y[tick] === y[tick - 1]) {
      still++;
      continue;
    }
    if (still >= PAUSE_TICKS && still < tick - 1) drawPause(pen, x[tick - 1], y[tick - 1], alpha);
    still = 0;
    // Dots are counted from the next change of controls, or from the end, so that they stay put.
    if ((ticksLeft[tick] || ticks - tick) % TICKS_PER_DOT !== 0) continue;
    pen.ink(DARK, 0.55 * alpha).disc(x[tick], y[tick], 3.1);
    pen.ink(CYAN, alpha).disc(x[tick], y[tick], 1.9);
  }
  if (ticks === 0 || ending === 'unseen') return;
  const endX = x[ticks - 1];
  const endY = y[ticks - 1];
  const apart = progress(lengthOf(endX - echo.middleX, endY - echo.middleY), 8, 40);
  if (ending === 'dies') drawCross(drawBadge(pen, RED, endX, endY, 9), endX, endY, 3.4, 2.2);
  else {
    drawOutline(pen, CYAN, apart, endX, endY);
    pen.ink(WHITE, 0.7 * apart).box(endX - echo.width / 2, endY - echo.height / 2, echo.width, 2.4);
  }
}

function drawPause(pen: Pen, x: number, y: number, alpha: number): void {
  pen.opacity = alpha;
  drawBadge(pen, CYAN, x, y, 8)
    .box(x - 3.4, y - 3.5, 2.4, 7)
    .box(x + 1, y - 3.5, 2.4, 7);
  pen.opacity = 1;
}
