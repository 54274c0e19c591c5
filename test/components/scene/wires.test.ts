import { expect, test } from 'vitest';
import { routeWires, type Wire } from '../../../components/scene/wires/routes.ts';
import { grow, overlap, rect, type Point } from '../../../src/game/geometry.ts';
import { STAGES, stageById } from '../../../src/stages/index.ts';

const WIRED = STAGES.filter(({ pieces }) => pieces.some(({ input }) => input !== undefined));

const stretchesOf = ({ corners }: Wire) => corners.slice(1).map((to, at) => [corners[at], to]);
const spanOf = ([a, b]: Point[]) =>
  rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));

test.each([
  ['1', ['crystal > gate']],
  ['4', ['terminal > crystal', 'terminal > crystal', 'terminal > crystal', 'crystal > gate']],
  ['r1', ['lever > door', 'lever > door']],
  ['r6', ['lever > tripwire', 'lever > exit', 'tripwire > exit']],
  ['r7', []],
] as const)('stage %s has a wire for each signal that a piece reads', (id, joins) => {
  const wires = routeWires(stageById(id).pieces);
  expect(wires.map(({ from, to }) => `${from.kind} > ${to.kind}`)).toEqual(joins);
});

test.each(WIRED)('the wires of stage $id run square, from sender to receiver', ({ pieces }) => {
  for (const wire of routeWires(pieces)) {
    const [first, last] = [wire.corners[0], wire.corners.at(-1)!];
    expect(wire.from.output).toBe(wire.signal);
    expect(overlap(grow(wire.from.rect, 4), spanOf([first, first]))).toBe(true);
    expect(overlap(grow(wire.to.rect, 4), spanOf([last, last]))).toBe(true);
    expect(stretchesOf(wire).filter(([a, b]) => a.x !== b.x && a.y !== b.y)).toEqual([]);
  }
});

test.each(WIRED)('no wire of stage $id runs along another', ({ pieces }) => {
  const spans = routeWires(pieces).flatMap(stretchesOf).map(spanOf);
  const doubled = spans.filter((span) =>
    spans.some(
      (other) =>
        other !== span &&
        (other.width === 0) === (span.width === 0) &&
        overlap(grow(span, 4), other),
    ),
  );
  expect(doubled).toEqual([]);
});

test('a signal that no piece sends is named', () => {
  const [, gate] = stageById('1').pieces;
  expect(() => routeWires([gate])).toThrow('"crystal"');
});
