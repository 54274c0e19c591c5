import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAtSeams } from '../../../components/scene/terrain/strips.ts';
import { uncovered } from '../../../components/scene/uncovered.ts';
import { rect } from '../../../src/game/geometry.ts';

const SIZE = { width: 7, height: 5 };
const place = fc.integer({ min: -9, max: 9 });

const pixelsOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);
const wrapped = ([x, y]) => [(x + 70) % SIZE.width, (y + 50) % SIZE.height].join();

test('a picture that wraps round holds what is in view, and no pixel of it is drawn twice', () => {
  const property = fc.property(fc.array(fc.tuple(place, place)), (path) => {
    const picture = new Map();
    let held = [];
    for (const [x, y] of path) {
      const wanted = rect(x, y, SIZE.width, SIZE.height);
      const cuts = uncovered(wanted, held).flatMap((strip) => cutAtSeams(strip, SIZE));
      for (const { part, cell } of cuts) {
        for (const [across, down] of pixelsOf(part)) {
          const slot = [across - cell.x, down - cell.y].join();
          expect(picture.get(slot)).not.toEqual([across, down]);
          picture.set(slot, [across, down]);
        }
      }
      const inView = pixelsOf(wanted);
      expect(inView.map((pixel) => picture.get(wrapped(pixel)))).toEqual(inView);
      held = [wanted];
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
