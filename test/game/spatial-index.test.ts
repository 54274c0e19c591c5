import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Body } from '../../src/game/body.ts';
import { grow, overlap, rect, UNITS_PER_PX } from '../../src/game/geometry.ts';
import { Solids, terrain } from '../../src/game/solids.ts';
import { BodyIndex, StaticIndex } from '../../src/game/spatial-index.ts';

const SIZE = { width: 1280, height: 720 };
const between = (min: number, max: number) => fc.integer({ min, max });
/** Some lie outside the stage, as walls and fallen bodies do. */
const anyRect = (largest: number) =>
  fc
    .tuple(between(-150, 1400), between(-150, 850), between(1, largest), between(1, largest))
    .map((numbers) => rect(...numbers));
const many = fc.array(anyRect(300), { minLength: 30, maxLength: 60 });

it('fixtures near an area include all that overlap it, in their order', () => {
  const property = fc.property(many, anyRect(110), (items, area) => {
    const near = new StaticIndex(SIZE, items, (item) => item).near(
      area.x,
      area.y,
      area.width,
      area.height,
    );
    const touching = (item) => overlap(item, area);
    expect(near.filter(touching)).toEqual(items.filter(touching));
  });
  fc.assert(property, { seed: 64, numRuns: 400 });
});

it('the bodies near an area include each body that touches it, once', () => {
  const property = fc.property(many, anyRect(400), (boxes, area) => {
    const source = { step: UNITS_PER_PX, isRecorded: true, role: () => undefined, holder: () => 0 };
    const bodies = boxes.map((box, index) => new Body(index, { ...source, position: box, box }));
    const { items, count } = new BodyIndex(SIZE, bodies).near(area);
    const touching = (list: Body[]) =>
      list.flatMap((body) => (body.touches(area) ? [body.number] : [])).sort((a, b) => a - b);
    expect(touching(items.slice(0, count))).toEqual(touching(bodies));
  });
  fc.assert(property, { seed: 64, numRuns: 400 });
});

it('an area is blocked by any solid that covers part of it now, other than its own', () => {
  const property = fc.property(many, anyRect(200), between(0, 29), (shapes, area, own) => {
    const isGone = (index: number) => index % 3 === 2;
    const solids = shapes.map((shape, index) =>
      index % 3 === 0
        ? terrain(shape)
        : {
            reach: grow(shape, 200),
            shape: () => (isGone(index) ? undefined : shape),
            isRecorded: true,
          },
    );
    const ownShape = own % 3 === 1 ? shapes[own] : undefined;
    const inTheWay = shapes.filter(
      (shape, index) => !isGone(index) && shape !== ownShape && overlap(shape, area),
    );
    expect(new Solids(SIZE, solids).blocks(area, ownShape)).toBe(inTheWay.length > 0);
  });
  fc.assert(property, { seed: 64, numRuns: 400 });
});
