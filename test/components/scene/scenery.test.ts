import { expect, test } from 'vitest';
import { Horizon } from '../../../components/scene/backdrop/horizon.ts';
import { skyOf } from '../../../components/scene/backdrop/sky.ts';
import { THEMES } from '../../../components/scene/backdrop/themes/index.ts';
import { extend, pictureOf, sightOf } from '../../../components/scene/sight.ts';
import { openSpans } from '../../../components/scene/terrain.ts';
import { bottom, rect } from '../../../src/game/geometry.ts';

test.each([
  [1280, 720],
  [3440, 1440],
  [600, 1000],
])('the sky leaves no row of a %i x %i window bare', (width, height) => {
  const sight = sightOf(width, height, 1);
  const bands = skyOf(THEMES.city, pictureOf(sight));
  expect(bands[0].y).toBeLessThanOrEqual(sight.y);
  expect(bands.slice(1).map(({ y }) => y)).toEqual(bands.slice(0, -1).map(bottom));
  expect(bottom(bands.at(-1)!)).toBeGreaterThanOrEqual(bottom(sight));
});

test('the city is hidden behind the ground, but not behind a ledge', () => {
  const [floor, block, ledge] = [
    rect(0, 300, 500, 100),
    rect(50, 250, 50, 50),
    rect(200, 200, 50, 20),
  ];
  const horizon = new Horizon(rect(0, 0, 500, 400), [block, ledge, floor]);
  expect([10, 60, 210].map((x) => horizon.at(x))).toEqual([300, 250, 300]);
  expect(horizon.raise(60, 90, 260)).toBe(260);
  expect(horizon.raise(60, 120, 100)).toBe(300);
  expect(horizon.at(110)).toBe(100);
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
