import { expect, test } from 'vitest';
import { tokensOf } from '../../../components/scene/wires/formula.ts';
import { routeWires, type Wire } from '../../../components/scene/wires/routes.ts';
import { grow, overlap, rect, type Point, type Rect } from '../../../src/game/geometry.ts';
import type { SpecOf } from '../../../src/game/mechanics/index.ts';
import { STAGES, stageById } from '../../../src/stages/index.ts';
import type { Input } from '../../../src/game/signals.ts';

const WIRED = STAGES.filter(({ pieces }) => pieces.some(({ input }) => input !== undefined));
const size = { width: 1280, height: 720 };

const stretchesOf = ({ branches }: Wire) =>
  branches.flatMap(({ corners }) => corners.slice(1).map((to, at) => [corners[at], to]));
const spanOf = ([a, b = a]: Point[]) =>
  rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const isNear = (area: Rect, point: Point, margin: number) =>
  overlap(grow(area, margin), spanOf([point]));

const lever = (x: number, floor: number, output: string): SpecOf => ({
  kind: 'lever',
  layer: 'recorded',
  rect: rect(x, floor - 60, 40, 60),
  output,
});
const door = (x: number, floor: number, input: Input): SpecOf => ({
  kind: 'door',
  layer: 'recorded',
  rect: rect(x, floor - 120, 30, 120),
  input,
});

test.each([
  ['1', ['crystal > gate']],
  ['4', ['terminal > crystal', 'terminal > crystal', 'terminal > crystal', 'crystal > gate']],
  ['r1', ['lever > door door']],
  ['r6', ['lever > tripwire exit', 'tripwire > exit']],
  ['r7', []],
] as const)('stage %s has a wire for each signal, to every piece that reads it', (id, joins) => {
  const { wires } = routeWires(stageById(id));
  const readers = ({ branches }: Wire) => branches.map(({ to }) => to.kind).join(' ');
  expect(wires.map((wire) => `${wire.from.kind} > ${readers(wire)}`)).toEqual(joins);
});

test.each(WIRED)('the wires of stage $id run square, from sender to readers', (stage) => {
  for (const wire of routeWires(stage).wires) {
    const [trunk, ...rest] = wire.branches;
    expect(isNear(wire.from.rect, trunk.corners[0], 24)).toBe(true);
    for (const { to, corners } of wire.branches) {
      // A beam is wired at its emitter, which is behind it.
      expect(isNear(to.rect, corners.at(-1)!, 40)).toBe(true);
    }
    rest.forEach(({ corners }, index) => {
      const before = stretchesOf({ ...wire, branches: wire.branches.slice(0, index + 1) });
      expect(before.some((stretch) => isNear(spanOf(stretch), corners[0], 0.5))).toBe(true);
    });
    expect(stretchesOf(wire).filter(([a, b]) => a.x !== b.x && a.y !== b.y)).toEqual([]);
  }
});

test('the wires of many switches on one floor never run along each other', () => {
  const pieces = [0, 1, 2, 3, 4].flatMap((at) => [
    lever(40 + 90 * at, 600, `${at}`),
    door(700 + 100 * at, 600, at === 2 ? { all: ['2', '0'] } : `${at}`),
  ]);
  const { wires } = routeWires({ size, solids: [rect(0, 600, 1280, 120)], pieces });
  const spans = wires.flatMap((wire) =>
    stretchesOf(wire).map((ends) => ({ wire, ...spanOf(ends) })),
  );
  const doubled = spans.filter((a) =>
    spans.some(
      (b) => a.wire !== b.wire && (a.width === 0) === (b.width === 0) && overlap(grow(a, 4), b),
    ),
  );
  expect(doubled).toEqual([]);
  expect(wires.map(({ letter }) => letter).join('')).toBe('ABCDE');
});

test('a wire goes round a room through its walls, and not across it', () => {
  const solids = [rect(0, 600, 1280, 120), rect(600, 300, 60, 300), rect(300, 300, 360, 50)];
  const pieces = [lever(300, 600, 'a'), door(400, 300, 'a')];
  const [wire] = routeWires({ size, solids, pieces }).wires;
  const room = rect(0, 352, 598, 246);
  expect(stretchesOf(wire).filter((ends) => overlap(room, spanOf(ends)))).toEqual([]);
  expect(wire.letter).toBeUndefined();
});

test('every wire of the largest stage, full of pieces, arrives', () => {
  const pieces = Array.from({ length: 100 }, (_, at) => [
    lever(50 * at, 2000 - 15 * at, `${at}`),
    door(5000 - 50 * at, 200 + 15 * at, `${at}`),
  ]).flat();
  const { wires } = routeWires({ size: { width: 5120, height: 2160 }, solids: [], pieces });
  const arrived = wires.filter(({ branches: [{ to, corners }] }) =>
    isNear(to.rect, corners.at(-1)!, 10),
  );
  expect(arrived).toHaveLength(100);
});

test.each<[Input, string]>([
  ['a', 'a1'],
  [{ not: 'a' }, 'a0'],
  [{ not: { not: 'a' } }, 'a1'],
  [{ all: ['a', { any: ['b', { not: 'c' }] }] }, 'a1&(b1/c0)'],
  [{ not: { all: ['a', 'b'] } }, 'a0/b0'],
  [{ all: ['a', { not: { any: ['b', { not: 'c' }] } }] }, 'a1&(b0&c1)'],
  [{ differ: ['a', 'b'] }, 'a≠b'],
  [{ not: { differ: ['a', 'b'] } }, 'a=b'],
  [{ differ: ['a', { not: 'b' }] }, 'a≠(b0)'],
])('a plaque writes %j as %s', (input, written) => {
  const tokens = tokensOf(input).map((token) =>
    typeof token === 'string' ? token : `${token.signal}${token.wants ?? ''}`,
  );
  expect(tokens.join('')).toBe(written);
});
