import type { RawShaderMaterial } from 'three';
import { expect, test, vi } from 'vitest';
import { pause, startStage } from '../../../src/store/screens.ts';
import { mount } from './mount.tsx';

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

test('a picture at rest makes ready the program of a full rewind, and again after a lost context', async () => {
  const { three, advance } = await mount('1');
  const { gl } = three();
  const draw = vi.spyOn(gl, 'renderBufferDirect');
  const violetDrawsIn = async (frames: number) => {
    draw.mockClear();
    for (let frame = 0; frame < frames; frame++) await advance(1);
    const materials = draw.mock.calls.map((call) => call[3] as RawShaderMaterial);
    return materials.filter(({ uniforms }) => uniforms.violet?.value === 1).length;
  };
  // One for each way of blending.
  expect(await violetDrawsIn(90)).toBe(2);
  expect(await violetDrawsIn(30)).toBe(0);
  gl.domElement.dispatchEvent(new Event('webglcontextlost'));
  gl.domElement.dispatchEvent(new Event('webglcontextrestored'));
  expect(await violetDrawsIn(30)).toBe(2);
});
