import { expect, it } from 'vitest';
import { uncovered } from '../../../components/scene/uncovered.ts';
import { overlap, rect } from '../../../src/game/geometry.ts';

const area = rect(2, 2, 8, 6);

it.each([
  ['nothing', []],
  ['a neighbour', [rect(10, 2, 2, 6)]],
  ['an island', [rect(4, 4, 2, 2)]],
  ['a floor and a shelf that cross its edges', [rect(0, 6, 12, 4), rect(8, 3, 4, 1)]],
  ['two that overlap', [rect(0, 0, 6, 5), rect(4, 3, 3, 9)]],
  ['all of it', [rect(0, 0, 12, 12)]],
])('keeps each uncovered px once, beside %s', (_, covers) => {
  const parts = uncovered(area, covers);
  for (let at = 0; at < 12 * 12; at++) {
    const px = rect(at % 12, Math.floor(at / 12), 1, 1);
    const isLeft = overlap(px, area) && !covers.some((cover) => overlap(px, cover));
    expect(parts.filter((part) => overlap(px, part))).toHaveLength(isLeft ? 1 : 0);
  }
});
