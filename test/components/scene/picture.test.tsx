import { act } from '@react-three/test-renderer';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../../src/stages/index.ts';
import { stageOf } from '../../../src/stages/stage.ts';
import { THEMES } from '../../../src/stages/themes.ts';
import { pause, playStage, startStage, watchSolution } from '../../../src/store/screens.ts';
import { updateSystem } from '../../../src/store/settings.ts';
import { painting } from './canvas.ts';
import { mount } from './mount.tsx';

test.each(STAGE_IDS)('stage %s is drawn in finite numbers all through its solution', async (id) => {
  const { game, state, advance, vertices } = await mount(id);
  watchSolution(game);
  while (state().run.hold !== 'cleared') {
    await advance(23);
    expect(vertices().every((floats) => floats.every(Number.isFinite))).toBe(true);
  }
});

test.each([
  [1280, 720],
  [640, 360],
  [3440, 1440],
  [600, 1000],
])(
  'a window of %i x %i shows the whole stage, centred, upright and as large as it can',
  async (width, height) => {
    const { three, resize, meshes } = await mount('1');
    await resize(width, height);
    const pieces = meshes().at(-1)!;
    const [topLeft, bottomRight] = [new Vector3(0, 0, 0), new Vector3(1280, 720, 0)].map((corner) =>
      pieces.localToWorld(corner).project(three().camera),
    );

    expect(topLeft.x).toBeCloseTo(-bottomRight.x);
    expect(topLeft.y).toBeCloseTo(-bottomRight.y);
    expect(Math.max(bottomRight.x, topLeft.y)).toBeCloseTo(1);
    expect((bottomRight.x * width) / (topLeft.y * height)).toBeCloseTo(16 / 9);
  },
);

test('a window with no height is drawn without harm, and the picture comes back as it was', async () => {
  const { game, resize, vertices } = await mount('r5');
  updateSystem(game, { reducedMotion: true });
  await resize(1280, 720);
  const before = vertices().join();
  await resize(1280, 0);
  expect(vertices().every((floats) => floats.every(Number.isFinite))).toBe(true);
  await resize(1280, 720);
  expect(vertices().join() === before).toBe(true);
});

test('ticks and changes of stage move the picture with no React render', async () => {
  const { game, down, advance, vertices, onRender } = await mount('1');
  await advance(1);
  const before = vertices();
  onRender.mockClear();
  down('KeyD');
  await act(async () => {
    for (let frame = 0; frame < 30; frame++) await advance(1);
    startStage(game, '2');
    await advance(1);
  });
  expect(vertices()).not.toEqual(before);
  expect(onRender).not.toHaveBeenCalled();
});

test('the first frame is announced once, and not before it is drawn', async () => {
  const { advance, onDrawn } = await mount('1');
  expect(onDrawn).not.toHaveBeenCalled();
  await advance(1);
  await advance(1);
  expect(onDrawn).toHaveBeenCalledOnce();
});

test('every stage is drawn with the same geometries and materials', async () => {
  const { game, advance, meshes } = await mount('1');
  const ids = () => meshes().flatMap(({ geometry, material }) => [geometry.uuid, material['uuid']]);
  const first = ids();
  for (const id of STAGE_IDS) {
    startStage(game, id);
    await advance(1);
    expect(ids()).toEqual(first);
  }
});

test.each([
  [true, 'stands still'],
  [false, 'goes on moving'],
])('with reduced motion %s, a picture in which nothing happens %s', async (reducedMotion) => {
  const { game, advance, vertices } = await mount('r8');
  updateSystem(game, { reducedMotion });
  await advance(0);
  const before = vertices().join();
  await advance(0);
  expect(vertices().join() === before).toBe(reducedMotion);
});

const wideStage = (theme = 'daemons') =>
  stageOf({
    format: 1,
    name: 'Wide',
    size: [5120, 720],
    theme,
    spawn: [100, 572],
    solids: [
      [0, 620, 5120, 100],
      [900, 400, 200, 24],
      [2000, 0, 600, 460],
    ],
    pieces: [{ kind: 'exit', layer: 'recorded', rect: [5000, 496, 72, 124] }],
  });

test.each(THEMES)('%s is drawn in at most 40 calls, and in finite numbers', async (theme) => {
  const { game, advance, shown, vertices } = await mount('1');
  playStage(game, wideStage(theme));
  await advance(1);
  expect(shown().length).toBeGreaterThan(6);
  expect(shown().length).toBeLessThanOrEqual(40);
  expect(vertices().every((floats) => floats.every(Number.isFinite))).toBe(true);
});

test('scrolling a wide stage, forwards, backwards and out to the whole, paints nothing again', async () => {
  const { game, advance, down, up } = await mount('1');
  playStage(game, wideStage());
  await advance(1);
  painting.shapes = 0;
  down('KeyD');
  for (let frame = 0; frame < 100; frame++) await advance(6);
  const furthest = game.frame.view.x;
  expect(game.frame.view.scale).toBe(1);
  up('KeyD');
  down('KeyR');
  for (let frame = 0; frame < 50; frame++) await advance(6);
  expect(furthest).toBeGreaterThan(2000);
  expect(game.frame.view.x).toBeLessThan(furthest - 1000);
  pause(game);
  for (let frame = 0; frame < 10; frame++) await advance(6);
  expect(game.frame.view).toMatchObject({ x: 0, scale: 0.25 });
  expect(painting.shapes).toBe(0);
});

test('a new place is painted over several frames, and shown only when it is whole', async () => {
  const { game, advance, shown } = await mount('1');
  await advance(1);
  startStage(game, '2');
  const work: number[] = [];
  do {
    painting.shapes = 0;
    await advance(1);
    work.push(painting.shapes);
    expect(game.frame.theme).toBe(shown().length === 0 ? 'city' : 'city-canal');
  } while (shown().length === 0 && work.length < 60);
  expect(work.filter((shapes) => shapes > 0).length).toBeGreaterThan(3);
  expect(work.length).toBeLessThanOrEqual(10);
});

test('while a window is being resized nothing is painted, and once it is still all of it is', async () => {
  const { advance, resize } = await mount('1');
  await advance(1);
  const whole = painting.shapes;
  for (let width = 1290; width < 1600; width += 10) await resize(width, 900);
  expect(painting.shapes).toBe(whole);
  for (let frame = 0; frame < 30; frame++) await advance(1);
  const again = painting.shapes;
  expect(again).toBeGreaterThan(whole + 1000);
  await advance(1);
  expect(painting.shapes).toBe(again);
});

test('in play, the first frame waits for only part of the paint, and the rest follows', async () => {
  const paintedBy = async (frames: number, isCapture: boolean) => {
    const { advance } = await mount('1', isCapture);
    painting.shapes = 0;
    for (let frame = 0; frame < frames; frame++) await advance(1);
    return painting.shapes;
  };
  const whole = await paintedBy(1, true);
  expect(await paintedBy(1, false)).toBeLessThan(whole / 2);
  expect(await paintedBy(12, false)).toBe(whole);
});

test.each([
  ['ends by itself', false, 90],
  ['gives way at once to play', true, 1],
])('the title opens above its stage, which %s', async (_, isPlayed, frames) => {
  const { game, advance, meshes } = await mount(undefined, false);
  const pieces = meshes().at(-1)!;
  const seen = () => [pieces.visible, Math.abs(pieces.position.y)];
  await advance(1);
  expect(seen()).toEqual([false, 720]);
  if (isPlayed) startStage(game, '1');
  for (let frame = 0; frame < frames; frame++) await advance(1);
  expect(seen()).toEqual([true, 0]);
});
