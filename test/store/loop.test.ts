import { expect, it } from 'vitest';
import { toPx } from '../../src/game/geometry.ts';
import { setPreferences } from '../../src/store/settings.ts';
import { hexOf, play } from '../game/play.ts';
import { headlessGame } from './harness.ts';

const RATES = [30, 60, 144, 240];

it.each(RATES)('plays the same game on a %i Hz display', (hz) => {
  const { frame, down, up, state } = headlessGame('1');
  const hold = (seconds, ...codes) => {
    for (const code of codes) down(code);
    for (let count = 0; count < seconds * hz; count++) frame(1000 / hz);
    for (const code of codes) up(code);
  };
  hold(1, 'KeyD');
  hold(2, 'KeyD', 'Space');
  hold(1.5, 'KeyR');
  hold(0.5, 'KeyA', 'Space');

  const scripted = play('1', 'right 60; right+jump 120; rewind 90; left+jump 30');
  expect(hexOf(state().run)).toBe(hexOf(scripted));
  expect(state().run.world.fixed).toEqual(scripted.world.fixed);
});

it.each(RATES)('shows even motion at %i Hz, forwards and back', (hz) => {
  const { game, frame, play: keys, down, state } = headlessGame('3');
  const shownX = () => {
    const { player, runner } = state().run.world;
    const playerBefore = runner.previous;
    return toPx(playerBefore.x + (player.x - playerBefore.x) * game.frame.fraction);
  };
  keys('left 12');
  for (const [code, speed] of [
    ['KeyA', -260],
    ['KeyR', 260],
  ] as const) {
    down(code);
    frame(1000 / 30);
    for (let count = 0; count < hz / 4; count++) {
      const before = shownX();
      frame(1000 / hz);
      expect(shownX() - before).toBeCloseTo(speed / hz, 3);
    }
  }
});

it('catches up a tenth of a second at most after a stall, and nothing later', () => {
  const { frame, ticks, state } = headlessGame('1');
  frame(10_000);
  expect(state().run.past.history.frames).toBe(6);
  ticks(1);
  expect(state().run.past.history.frames).toBe(7);
});

it('runs at half the rate when the speed is 50%', () => {
  const { game, ticks, state } = headlessGame('1');
  setPreferences(game, { speed: 50 });
  ticks(60);
  expect(state().run.past.history.frames).toBe(30);
});

it('lets no time pass behind a dialog', () => {
  const { tap, ticks, state } = headlessGame('1');
  tap('Escape');
  ticks(60);
  expect(state().run.world.fixed.ticksPlayed).toBe(0);
});
