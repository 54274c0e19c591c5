import { useThree, type RootState } from '@react-three/fiber';
import { act, create } from '@react-three/test-renderer';
import { Profiler } from 'react';
import type { InterleavedBufferAttribute, Mesh } from 'three';
import { onTestFinished, vi } from 'vitest';
import { Picture } from '../../../components/scene/Picture.tsx';
import { headlessGame } from '../../store/harness.ts';
import { stubCanvas } from './canvas.ts';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
stubCanvas();

/** The picture of a game with no page, in a window of 1280 x 720. */
export async function mount(stage?: string, isCapture = true) {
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
