import type { Direction } from '../../src/input/commands.ts';
import type { Chart, Commit } from './layout.ts';

/** Islands whose decks are nearer in height than this count as side by side. */
const SAME_ROW = 90;

/** Where an arrow leads: sideways along a world and on to the next, up and down between worlds. */
export function commitToward(chart: Chart, from: Commit, direction: Direction): Commit | undefined {
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    const beyond = chart.commits.filter(({ y }) => (y - from.y) * step > SAME_ROW);
    // The trunk's commits are far apart, and must not be skipped for a nearer one across it.
    const crosses = from.y * step < 0;
    const reachable = crosses ? beyond.filter(({ y }) => y * step <= 0) : beyond;
    return nearest(from, reachable, 1);
  }
  const ahead = chart.commits.filter(({ x }) => (x - from.x) * step > 0);
  const own = ahead.filter(({ world }) => world === from.world);
  const abreast = ahead.filter(({ y }) => Math.abs(y - from.y) < SAME_ROW);
  const onTrunk = ahead.filter(({ y }) => y === 0);
  const choices = [own, abreast, onTrunk, ahead].find(({ length }) => length > 0) ?? [];
  return nearest(from, choices, 0.5);
}

function nearest(from: Commit, commits: readonly Commit[], heightCost: number): Commit | undefined {
  const costOf = ({ x, y }: Commit): number =>
    Math.abs(x - from.x) + heightCost * Math.abs(y - from.y);
  return commits.toSorted((a, b) => costOf(a) - costOf(b)).at(0);
}
