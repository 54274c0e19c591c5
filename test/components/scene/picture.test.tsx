import { useThree, type RootState } from '@react-three/fiber';
import { act, create } from '@react-three/test-renderer';
import { Profiler } from 'react';
import { Vector3, type Mesh, type InterleavedBufferAttribute, type RawShaderMaterial } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Picture } from '../../../components/scene/Picture.tsx';
import { STAGE_IDS } from '../../../src/stages/index.ts';
import { pause, playStage, startStage, watchSolution } from '../../../src/store/screens.ts';
import { updateSystem } from '../../../src/store/settings.ts';
import { stageOf } from '../../../src/stages/stage.ts';
import { THEMES } from '../../../src/stages/themes.ts';
import { headlessGame } from '../../store/harness.ts';
import { painting, stubCanvas } from './canvas.ts';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
stubCanvas();

async function mount(stage?: string, isCapture = true) {
  const player = headlessGame(stage);
  const onDrawn = vi.fn();
  const onRender = vi.fn();
  let three!: () => RootState;
  function Root() {
    three = useThree((state) => state.get);
    return <Picture game={player.game} isCapture={isCapture} onDrawn={onDrawn} />;
  }
  const renderer = await create(
    <Profiler id="scene" onRender={onRender}>
      <Root />
    </Profiler>,
    { orthographic: true, camera: { manual: true }, width: 1280, height: 720 },
  );
  onTestFinished(() => renderer.unmount());
  // The test renderer's context makes none, and three needs one to draw into a texture.
  vi.spyOn(three().gl.getContext(), 'createFramebuffer').mockImplementation(() => ({}));

  const meshes = () => three().scene.getObjectsByProperty('isMesh', true) as Mesh[];
  const shown = () => {
    const found: Mesh[] = [];
    three().scene.traverseVisible((object) => 'isMesh' in object && found.push(object as Mesh));
    return found;
  };
  const vertices = () =>
    shown().map(({ geometry }) => {
      const { array, stride } = (geometry.attributes.position as InterleavedBufferAttribute).data;
      return array.slice(0, (geometry.drawRange.count / 6) * 4 * stride);
    });
  /** Plays some ticks, then draws one frame. */
  const advance = async (ticks: number) => {
    player.ticks(ticks);
    await renderer.advanceFrames(1, Math.max(ticks, 1) / 60);
  };
  const resize = async (width: number, height: number) => {
    await act(async () => three().setSize(width, height));
    await advance(0);
  };
  return { ...player, three, onDrawn, onRender, meshes, shown, vertices, advance, resize };
}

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

test('a picture at rest is flattened and frozen once, and frozen again after a rewind has changed its colours', async () => {
  const { three, advance, down } = await mount('1');
  const setTarget = vi.spyOn(three().gl, 'setRenderTarget');
  const printsAfter = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) await advance(1);
    const targets = setTarget.mock.calls.flatMap(([target]) => target ?? []);
    return targets.map(({ width }) => (width === 1280 ? 'freeze' : 'terrain'));
  };
  expect(await printsAfter(90)).toEqual(['terrain', 'freeze']);
  down('KeyR');
  expect(await printsAfter(10)).toEqual(['terrain', 'freeze']);
  expect(await printsAfter(30)).toEqual(['terrain', 'freeze', 'freeze']);
});

test('no frame clears more than once, though it takes a freeze-frame or rehearses a new place', async () => {
  const { game, three, advance } = await mount('1');
  const clear = vi.spyOn(three().gl.getContext(), 'clear');
  const counts = new Set<number>();
  for (let frame = 0; frame < 80; frame++) {
    if (frame === 30) startStage(game, 'r3');
    clear.mockClear();
    await advance(1);
    counts.add(clear.mock.calls.length);
  }
  expect(counts).toEqual(new Set([0, 1]));
});

test('the sky is copied in play, is all violet in a rewind, and mixes the two only between', async () => {
  const { advance, down, up, shown } = await mount('1');
  await advance(60);
  const [sky] = shown();
  const play = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) {
      await advance(1);
      const { uniforms, fragmentShader } = sky.material as RawShaderMaterial;
      const { value } = uniforms.violet;
      expect(fragmentShader.includes('violetOf')).toBe(value > 0);
      expect(fragmentShader.includes('vShares')).toBe(value > 0 && value < 1);
    }
    return (sky.material as RawShaderMaterial).uniforms.violet.value;
  };
  expect(await play(5)).toBe(0);
  down('KeyR');
  expect(await play(20)).toBe(1);
  up('KeyR');
  expect(await play(60)).toBe(0);
});

test('the sky is left out under the HUD’s band, and is back as soon as a menu hides the HUD', async () => {
  const { game, advance, vertices } = await mount('1');
  game.frame.hiddenTop = 47;
  await advance(1);
  const topOfSky = () => vertices()[0][1];
  expect(topOfSky()).toBe(40);
  pause(game);
  await advance(0);
  expect(topOfSky()).toBe(0);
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
