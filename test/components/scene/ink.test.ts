import { expect, test } from 'vitest';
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

test('a repeating sheet shows a quad wherever the window meets a copy of it, and nowhere else', () => {
  const pen = new Pen(new Sheet()).ink(0xffffff);
  pen.block(-5010, 0, 20, 2).block(60, 4, 10, 2).block(30, 8, 10, 2);
  pen.sheet.repeat(100, rect(0, 0, 150, 10));
  expect(boundsOf(pen).map(({ x, y }) => [x, y])).toEqual([
    [-10, 0],
    [90, 0],
    [60, 4],
    [30, 8],
    [130, 8],
  ]);
});

test('a culled sheet draws only the quads that meet the area, in order, and can show others later', () => {
  const pen = new Pen(new Sheet()).ink(0xffffff);
  for (const x of [0, 100, 200]) pen.block(x, 0, 50, 50);
  pen.block(-500, 20, 1000, 2).block(100, 300, 50, 50);
  pen.sheet.show();
  const drawnIn = (area) => {
    pen.sheet.cull(area);
    const { index, drawRange } = pen.sheet.mesh.geometry;
    return Array.from({ length: drawRange.count / 6 }, (_, quad) => index!.getX(6 * quad) / 4);
  };
  expect(drawnIn(rect(140, 0, 100, 100))).toEqual([1, 2, 3]);
  expect(drawnIn(rect(0, 40, 120, 300))).toEqual([0, 1, 4]);
});

test('a placed pen scales, turns and moves what it draws, until it is unplaced', () => {
  const pen = new Pen(new Sheet()).ink(0xffffff);
  pen.place(100, 50, 2, 3, Math.PI / 2).block(0, 0, 10, 4);
  pen.unplace().block(0, 0, 10, 4);
  expect(boundsOf(pen)).toEqual([rect(88, 50, 12, 20), rect(0, 0, 10, 4)]);
});

test('a pen with a window keeps what meets it, and what spans it, and nothing else', () => {
  const pen = new Pen(new Sheet()).begin(1, rect(0, 0, 100, 100)).ink(0xffffff);
  pen.block(-30, 0, 20, 2).block(90, 0, 20, 2).block(-500, 50, 1000, 2).block(0, 110, 2, 2);
  expect(boundsOf(pen).map(({ x }) => x)).toEqual([90, -500]);
});
