import { OrthographicCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { Flats } from '../../../components/scene/ink/flats.ts';
import { Pen } from '../../../components/scene/ink/pen.ts';
import { Sheet } from '../../../components/scene/ink/sheet.ts';
import { rect } from '../../../src/game/geometry.ts';
import { boundsOf } from './quads.ts';

test('a sheet that outgrows its buffers keeps every quad, and can draw them all', () => {
  const pen = new Pen(new Sheet()).ink(0xffffff);
  pen.sheet.show();
  const blocks = Array.from({ length: 3000 }, (_, x) => rect(x, 0, 1, 2));
  for (const { x, y, width, height } of blocks) pen.block(x, y, width, height);
  expect(boundsOf(pen)).toEqual(blocks);

  const { attributes, index, drawRange } = pen.sheet.mesh.geometry;
  const lastCorner = index!.getX(drawRange.count - 1);
  expect(attributes.position.getX(lastCorner)).toBe(2999);
});

test.each([1, 1.25, 2, 3])(
  'at pixel ratio %d, flats that touch are cleared upright, with no gap and no overlap',
  (ratio) => {
    const sheet = new Sheet();
    new Flats(sheet).place([
      { ...rect(0, 0, 1280, 100.3), colour: 0xff0000 },
      { ...rect(0, 100.3, 1280, 619.7), colour: 0x0000ff },
    ]);
    const [width, height] = [1280 * ratio, 720 * ratio];
    const cleared: number[][] = [];
    const scissor = (...area: number[]) => cleared.push([...Int32Array.from(area)]);
    const gl = { drawingBufferWidth: width, drawingBufferHeight: height, scissor, clear() {} };
    const state = { setScissorTest: vi.fn(), buffers: { color: { setClear() {} } } };
    const camera = new OrthographicCamera(0, 1280, 0, 720);
    const { onBeforeRender } = sheet.mesh as { onBeforeRender: (...args: unknown[]) => void };
    onBeforeRender({ getContext: () => gl, state }, undefined, camera);

    // A framebuffer's rows count from the foot.
    const seam = Math.round(619.7 * ratio);
    expect(cleared).toEqual([
      [0, seam, width, height - seam],
      [0, 0, width, seam],
    ]);
    expect(state.setScissorTest).toHaveBeenLastCalledWith(false);
  },
);
