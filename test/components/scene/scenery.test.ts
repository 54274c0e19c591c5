import { expect, test } from 'vitest';
import { Horizon } from '../../../components/scene/backdrop/horizon.ts';
import { Pen } from '../../../components/scene/ink/pen.ts';
import { Sheet } from '../../../components/scene/ink/sheet.ts';
import { extend, openSpans } from '../../../components/scene/terrain.ts';
import { overlap, rect } from '../../../src/game/geometry.ts';
import { boundsOf } from './quads.ts';

test('the backdrop covers each pixel above the ground exactly once', () => {
  const picture = rect(-50, -30, 500, 400);
  const horizon = new Horizon(picture);
  const pen = new Pen(new Sheet('opaque'));
  horizon.raise(-50, 450, 300);
  horizon.fill(pen, () => 0, 20, 190, 210);
  horizon.fill(pen, () => 0, 150, 999, 95);
  horizon.fill(pen, () => 0, 60, 100, 250);
  horizon.fill(pen, () => 0, -999, 999, -30);

  const quads = boundsOf(pen);
  expect(quads.reduce((sum, { width, height }) => sum + width * height, 0)).toBe(500 * 330);
  expect(quads.filter((a) => quads.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test('only what touches an edge of the world goes on beyond it', () => {
  const picture = rect(-100, -50, 1480, 820);
  expect(extend(rect(0, 620, 1280, 100), picture)).toEqual(rect(-100, 620, 1480, 150));
  expect(extend(rect(600, 0, 360, 460), picture)).toEqual(rect(600, -50, 360, 510));
  expect(extend(rect(300, 550, 84, 70), picture)).toEqual(rect(300, 550, 84, 70));
});

test('a floor is not lit where something stands on it', () => {
  const floor = rect(0, 620, 1280, 100);
  expect(openSpans(floor, 619.5, [floor, rect(300, 550, 84, 70), rect(600, 0, 50, 460)])).toEqual([
    [0, 300],
    [384, 1280],
  ]);
});
