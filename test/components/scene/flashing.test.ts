import { expect, test } from 'vitest';
import { Clock } from '../../../components/scene/clock.ts';
import { Switch } from '../../../components/scene/switch.ts';
import { selectIsRunning } from '../../../src/store/play.ts';
import { headlessGame } from '../../store/harness.ts';

const SECONDS = 5;
const FRAMES = Array.from({ length: SECONDS * 60 }, (_, frame) => frame);
/** Frames down, then as many up: from 30 presses a second to 2. */
const PRESS_LENGTHS = [1, 2, 4, 6, 8, 10, 15];

/** A flash is a rise after a fall, however small. */
function flashesPerSecond(levels: number[]) {
  const steps = levels.slice(1).map((level, at) => Math.sign(level - levels[at]));
  const moves = steps.filter((step) => step !== 0);
  return moves.filter((move, at) => move > 0 && moves[at - 1] !== 1).length / SECONDS;
}

const isDown = (frame: number, length: number) => Math.floor(frame / length) % 2 === 0;

test.each(PRESS_LENGTHS)(
  'mashing rewind every %i frames flashes the world at most 3 times a second',
  (length) => {
    const { game, ticks, down, up } = headlessGame('1');
    const clock = new Clock();
    ticks(100);
    const levels = FRAMES.map((frame) => {
      (isDown(frame, length) ? down : up)('KeyR');
      ticks(1);
      clock.advance(game.store.getState().run, game.frame, 1 / 60);
      return clock.rewind;
    });
    expect(Math.max(...levels)).toBe(1);
    expect(flashesPerSecond(levels)).toBeLessThanOrEqual(3);
  },
);

test.each(PRESS_LENGTHS)(
  'a piece that turns every %i frames flashes at most 3 times a second',
  (length) => {
    const lamp = new Switch(false, 0.01);
    const levels = FRAMES.map((frame) => lamp.update(isDown(frame, length), 1 / 60));
    expect(flashesPerSecond(levels)).toBeGreaterThan(0);
    expect(flashesPerSecond(levels)).toBeLessThanOrEqual(3);
  },
);

test('a piece that has been at rest turns at once', () => {
  expect(new Switch(false, 0.01).update(true, 1 / 60)).toBe(1);
});

test('the violet leaves when a dialog opens over a rewind', () => {
  const { game, ticks, down, tap } = headlessGame('1');
  const clock = new Clock();
  const watch = () => {
    const state = game.store.getState();
    clock.isRunning = selectIsRunning(state);
    for (let frame = 0; frame < 60; frame++) clock.advance(state.run, game.frame, 1 / 60);
    return clock.rewind;
  };
  ticks(100);
  down('KeyR');
  ticks(1);
  expect(watch()).toBe(1);
  tap('Escape');
  expect(watch()).toBe(0);
});
