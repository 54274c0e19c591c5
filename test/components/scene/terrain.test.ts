import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { PLACES } from '../../../components/scene/places/index.ts';
import { Atlas } from '../../../components/scene/print/atlas.ts';
import { Stamper } from '../../../components/scene/print/stamper.ts';
import { outlineOf } from '../../../components/scene/terrain/outline.ts';
import { ARCADE_HEAD, GLOW, TRUSS } from '../../../components/scene/terrain/parts.ts';
import { HORIZON, surveySite } from '../../../components/scene/terrain/site.ts';
import { buildSurroundings, pitsOf } from '../../../components/scene/terrain/surroundings.ts';
import { buildWalls } from '../../../components/scene/terrain/walls.ts';
import { bottom, grow, overlap, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { stubCanvas } from './canvas.ts';

stubCanvas();

const { palette, materials } = PLACES.daemons;
const FLOOR = rect(0, 620, 1280, 100);

function siteOf(solids: Rect[], more = {}) {
  const size = { width: 1280, height: 720 };
  return surveySite({ size, seed: 1, solids, hazards: [], taken: [], ...more }, materials);
}

/** The drawings that a builder uses, and the box of each quad. */
function stamped(build: typeof buildWalls, site: ReturnType<typeof siteOf>) {
  const atlas = new Atlas();
  atlas.prepare(palette, 1);
  const cellOf = vi.spyOn(atlas, 'cellOf');
  const stamper = new Stamper(atlas, { value: 0 });
  const corners = vi.spyOn(stamper.sheet, 'corner');
  build(stamper, site);
  const quads = corners.mock.calls.flatMap(([x, y], at, calls) =>
    at % 4 === 0 ? [rect(x, y, calls[at + 2][0] - x, calls[at + 2][1] - y)] : [],
  );
  return { drawings: new Set(cellOf.mock.calls.flat()), quads };
}

const covering = (areas: Rect[], x: number, y: number) =>
  areas.filter((area) => overlap(area, rect(x, y, 1, 1))).length;

test('slabs and courses each cover the solids exactly once, and end only at the air', () => {
  const [start, length] = [fc.nat(9), fc.integer({ min: 1, max: 6 })];
  const solid = fc.record({ x: start, y: start, width: length, height: length });
  const property = fc.property(fc.array(solid, { maxLength: 7 }), (solids) => {
    const { slabs, courses, gaps } = outlineOf(solids);
    for (let cell = 0; cell < 256; cell++) {
      const [x, y] = [cell % 16, cell >> 4];
      const filled = Math.min(1, covering(solids, x, y));
      const isUnder = solids.some((one) => overlap(one, rect(x, -1, 1, y + 1)));
      const counts = [slabs, courses, gaps].map((areas) => covering(areas, x, y));
      if (counts.join() !== [filled, filled, Number(!filled && isUnder)].join()) return false;
    }
    const rims = [
      ...slabs.flatMap((slab) =>
        [slab.y - 1, bottom(slab)].map((y) => ({ ...slab, y, height: 1 })),
      ),
      ...courses.flatMap((course) =>
        [course.x - 1, right(course)].map((x) => ({ ...course, x, width: 1 })),
      ),
    ];
    return rims.every((rim) => !solids.some((one) => overlap(one, rim)));
  });
  expect(fc.check(property, { seed: 14 }).counterexample).toBeNull();
});

test('only what can be stood on is a floor: not a covered top, a ceiling, or a bed of spikes', () => {
  const solids = [rect(100, 620, 600, 100), rect(300, 550, 84, 70), rect(900, 0, 50, 460)];
  const { floors } = siteOf(solids, { hazards: [rect(600, 610, 100, 10)] });
  expect(floors.map((floor) => [floor.x, right(floor), floor.y])).toEqual([
    [300, 384, 550],
    [100, 300, 620],
    [384, 600, 620],
  ]);
});

test('a building looks the same however its solids are cut up', () => {
  const cut = [rect(100, 300, 200, 100), rect(100, 400, 200, 220), rect(250, 300, 350, 320)];
  const { quads } = stamped(buildWalls, siteOf([rect(100, 300, 500, 320), FLOOR]));
  expect(stamped(buildWalls, siteOf([...cut, FLOOR])).quads).toEqual(quads);
  expect(stamped(buildWalls, siteOf([...cut, FLOOR], { seed: 2 })).quads).not.toEqual(quads);
});

test('of 500 solids, no wall is drawn in the air', () => {
  const solids = Array.from({ length: 500 }, (_, at) =>
    rect((at * 977) % 5000, (at * 613) % 2100, 4 + ((at * 37) % 260), 4 + ((at * 53) % 110)),
  );
  const site = siteOf(solids, { size: { width: 5120, height: 2160 } });
  const areas = [...site.slabs, ...site.courses].map((area) => grow(area, 1));
  const isInside = (quad: Rect) => (area: Rect) =>
    quad.x >= area.x &&
    quad.y >= area.y &&
    right(quad) <= right(area) &&
    bottom(quad) <= bottom(area);
  const { quads } = stamped(buildWalls, site);
  expect(quads.length).toBeGreaterThan(2000);
  expect(quads.filter((quad) => !areas.some(isInside(quad)))).toEqual([]);
});

test.each([
  ['a ledge stands on a truss', rect(400, 480, 140, 24), TRUSS],
  ['a roof has an arcade', rect(400, 300, 400, 180), ARCADE_HEAD],
  ['a duct has only light', rect(400, 300, 400, 276), GLOW],
])('%s', (_, solid, part) => {
  const { drawings } = stamped(buildSurroundings, siteOf([FLOOR, solid]));
  expect([TRUSS, ARCADE_HEAD, GLOW].filter((one) => drawings.has(one))).toEqual([part]);
});

test('no prop stands where a piece does', () => {
  expect(stamped(buildSurroundings, siteOf([FLOOR])).quads).not.toEqual([]);
  const taken = [rect(-HORIZON, 600, 3 * HORIZON, 20)];
  expect(stamped(buildSurroundings, siteOf([FLOOR], { taken })).quads).toEqual([]);
});

test('a pit is where the foot of the stage has no ground, even under a bridge', () => {
  const solids = [rect(0, 620, 400, 100), rect(600, 500, 680, 220), rect(380, 400, 300, 20)];
  expect(pitsOf(siteOf(solids))).toEqual([rect(400, 720, 200, 0)]);
});
