import { expect, test } from 'vitest';
import { Clock } from '../../../components/scene/clock.ts';
import { Tracking } from '../../../components/scene/tracking.ts';
import { viewportOf } from '../../../components/scene/viewport.ts';
import { bottom, right } from '../../../src/game/geometry.ts';
import { OVERVIEW_SHARE } from '../../../src/store/framing.ts';

const WIDE = { width: 5120, height: 720 };
const HUGE = { width: 5120, height: 2160 };

function track(size, { window = [1280, 720], ratio = 1, insets = { top: 0, bottom: 0 } } = {}) {
  const tracking = new Tracking();
  const clock = Object.assign(new Clock(), { seconds: 1 / 60 });
  const viewport = viewportOf(window[0], window[1], ratio);
  const runner = { x: 100, y: size.height - 124 };
  const { camera } = tracking;
  /** Moves the runner by so much a frame, and returns where the camera was in each. */
  const run = (frames: number, across = 0, down = 0) =>
    Array.from({ length: frames }, () => {
      runner.x += across;
      runner.y += down;
      tracking.update(viewport, insets, runner, clock);
      const { x, y } = camera;
      const isSeen =
        runner.x > x && runner.x < right(camera) && runner.y > y && runner.y < bottom(camera);
      return { x, y, isSeen };
    });
  const showsWhole = () =>
    camera.x <= camera.pixel &&
    camera.y <= camera.pixel &&
    right(camera) >= size.width - camera.pixel &&
    bottom(camera) >= size.height - camera.pixel;
  tracking.open(size);
  return { tracking, camera, clock, runner, run, showsWhole };
}

const changes = (values: number[]) => values.slice(1).map((value, at) => value - values[at]);
const largest = (values: number[]) => Math.max(...values.map(Math.abs));

test.each([
  [640, 360, [3440, 1440]],
  [1280, 720, [600, 1000]],
  [1600, 900, [1280, 720]],
  [700, 900, [1280, 720]],
])('a stage of %i x %i stays whole and still in a window of %j', (width, height, window) => {
  const { run, showsWhole } = track({ width, height }, { window });
  const places = run(240, 2);
  expect(showsWhole()).toBe(true);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(1);
});

test('a stage that fits is kept between the bands that the HUD asks for', () => {
  const insets = { top: 0, bottom: 0 };
  const { run, camera } = track({ width: 1280, height: 720 }, { ratio: 2, insets });
  run(1);
  Object.assign(insets, { top: 120, bottom: 60 });
  run(60);
  expect((-camera.y * camera.scale) / 2).toBeCloseTo(120);
  expect(((bottom(camera) - 720) * camera.scale) / 2).toBeCloseTo(60);
});

test('bands that would fill the window still leave a picture', () => {
  const { run, camera } = track(WIDE, { insets: { top: 500, bottom: 500 } });
  run(200);
  expect(camera.scale).toBeCloseTo(0.4);
});

test('a large stage opens whole, closes in, and is whole again above the pause menu', () => {
  const { tracking, run, camera, showsWhole } = track(HUGE);
  run(30);
  expect(showsWhole()).toBe(true);
  expect(run(150).every(({ isSeen }) => isSeen)).toBe(true);
  expect(camera).toMatchObject({ x: 0, y: 1440, scale: 1 });
  tracking.isPaused = true;
  run(60);
  expect(showsWhole()).toBe(true);
  expect((HUGE.height - camera.y) * camera.scale).toBeCloseTo(OVERVIEW_SHARE * 720, 0);
  expect(camera.restScale).toBe(1);
});

test('with reduced motion the zoom is a cut', () => {
  const { tracking, run, camera, clock } = track(HUGE);
  clock.isCalm = true;
  tracking.endOpening();
  run(1);
  expect(camera.scale).toBe(1);
});

test.each([
  ['a run', 4.3],
  ['a fast rewind', -13],
])('the camera looks ahead of %s', (_, speed) => {
  const { run, runner, camera } = track(WIDE);
  runner.x = speed > 0 ? 1000 : 4600;
  run(200);
  run(200, speed);
  expect(Math.sign(camera.x + camera.width / 2 - runner.x)).toBe(Math.sign(speed));
});

test('running, stopping dead and rewinding at speed never jerk the picture or lose the runner', () => {
  const { run } = track(WIDE);
  run(200);
  const places = [...run(700, 4.3), ...run(20), ...run(100, -13), ...run(60, 4.3)];
  expect(largest(changes(changes(places.map(({ x }) => x))))).toBeLessThanOrEqual(3);
  expect(places.every(({ isSeen }) => isSeen)).toBe(true);
});

test('a long fall, and a fast rewind of it, keep the runner in the picture', () => {
  const { run, runner } = track(HUGE);
  runner.y = 100;
  run(200);
  expect([...run(120, 0, 15), ...run(40, 0, -45)].every(({ isSeen }) => isSeen)).toBe(true);
});

test('a jump to a new place in one frame is a short glide, not a cut', () => {
  const { run } = track(WIDE);
  const places = [...run(200).slice(-1), ...run(1, 3000), ...run(30)];
  expect(largest(changes(places.map(({ x }) => x)))).toBeLessThan(400);
  expect(places.at(-1)!.isSeen).toBe(true);
});

test.each([1, 1.25, 3])('at pixel ratio %d the camera stops only on whole pixels', (ratio) => {
  const { run, camera } = track(WIDE, { window: [1000, 610], ratio });
  run(200);
  const pixels = run(300, 4.3).map(({ x }) => x * camera.scale);
  expect(pixels.at(-1)).toBeGreaterThan(300);
  expect(largest(pixels.map((at) => at - Math.round(at)))).toBeLessThan(1e-6);
});
