import { describe, expect, it } from 'vitest';
import { clockTime } from '../../components/map/clock-time.ts';
import { chartOf } from '../../components/map/layout.ts';
import { MADE_UP_WORLDS } from '../../components/map/made-up-worlds.ts';
import { commitToward } from '../../components/map/steering.ts';
import { WORLDS } from '../../src/stages/index.ts';

const [RELEASED, OPTIONAL] = [MADE_UP_WORLDS.slice(0, 5), MADE_UP_WORLDS.slice(5)];
const LISTS = [
  WORLDS,
  WORLDS.slice(0, 1),
  ...Array.from({ length: 2 ** OPTIONAL.length }, (_, bits) => [
    ...RELEASED,
    ...OPTIONAL.filter((_world, index) => (bits >> index) & 1),
  ]),
];
const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
const pairsOf = (all) => all.flatMap((a, index) => all.slice(0, index).map((b) => [a, b]));
/** The lists of worlds for whose chart something is not true. */
const breaking = (holds) =>
  LISTS.filter((worlds) => !holds(chartOf(worlds), worlds)).map((worlds) =>
    worlds.map(({ id }) => id).join(),
  );

describe('for any list of worlds', () => {
  it('has each stage once, in the order of play, inside the chart', () => {
    const idsOf = (stages) => stages.map(({ id }) => id).join();
    const holds = ({ commits, top, width, height }, worlds) =>
      idsOf(commits.map(({ stage }) => stage)) === idsOf(worlds.flatMap(({ stages }) => stages)) &&
      commits.every(
        ({ x, y }) => x > 40 && x < width - 40 && y > top + 100 && y < top + height - 60,
      );
    expect(breaking(holds)).toEqual([]);
  });

  it('keeps commits and islands apart', () => {
    const holds = ({ commits, islands }) =>
      pairsOf(commits).every(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) >= 37) &&
      pairsOf(islands).every(
        ([a, b]) =>
          Math.abs(a.x - b.x) > (a.width + b.width) / 2 + 100 || Math.abs(a.y - b.y) > 160,
      );
    expect(breaking(holds)).toEqual([]);
  });

  it('forks each world between the stage that it follows and the next', () => {
    const holds = ({ trunk: { commits }, islands, recordX }) =>
      islands.every(({ world, fork: [, [x]] }) => {
        const after = commits.findIndex(({ stage }) => stage.id === world.after);
        return x > commits[after].x && x < (commits[after + 1]?.x ?? recordX);
      });
    expect(breaking(holds)).toEqual([]);
  });

  it('balances the two sides, and fits a window with no scrolling', () => {
    const holds = ({ islands, width, height }) =>
      Math.abs(islands.reduce((sum, { y }) => sum + Math.sign(y), 0)) <= 1 &&
      width <= 1400 &&
      height <= 830;
    expect(breaking(holds)).toEqual([]);
  });

  it('lets the arrows reach every stage, and leaves none without a way out', () => {
    const holds = (chart) => {
      const reached = new Set([chart.commits[0]]);
      for (const from of reached) {
        const ways = DIRECTIONS.flatMap((direction) => commitToward(chart, from, direction) ?? []);
        if (ways.length === 0) return false;
        for (const commit of ways) reached.add(commit);
      }
      return reached.size === chart.commits.length;
    };
    expect(breaking(holds)).toEqual([]);
  });
});

it.each([
  ['1', 'right', '2'],
  ['1', 'up', 'xor-1'],
  ['xor-1', 'up', 'boundary-1'],
  ['xor-1', 'left', '1'],
  ['xor-3', 'right', 'ownership-1'],
  ['ownership-3', 'down', '3'],
  ['pin-4', 'down', 'branch-4'],
  ['4', 'right', 'merge-1'],
  ['hash-6', 'right', 'merge-1'],
  ['boundary-2', 'up', undefined],
] as const)('goes from %s %s to %s', (from, direction, to) => {
  const chart = chartOf(MADE_UP_WORLDS);
  const start = chart.commits.find(({ stage }) => stage.id === from)!;
  expect(commitToward(chart, start, direction)?.stage.id).toBe(to);
});

it('writes times as minutes and seconds', () => {
  expect([1, 877, 3599, 3600, 216_030].map(clockTime)).toEqual([
    '0:00.02',
    '0:14.62',
    '0:59.98',
    '1:00.00',
    '60:00.50',
  ]);
});
