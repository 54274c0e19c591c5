import { describe, expect, it } from 'vitest';
import { answersOf } from '../../src/solver/moves.ts';
import { solve } from '../../src/solver/solve.ts';
import { drive, finish } from '../../src/solver/task.ts';
import { stageById } from '../../src/stages/index.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { hasher, play } from '../game/play.ts';
import { lever, stageWith, walker } from '../game/stage-kit.ts';
import { DOORS, LIFT } from '../stages/function-stages.ts';
import { mirrored } from './mirror.ts';
import { MIXED } from './mixed.ts';
import { PLATE_AND_DOOR } from './small-stages.ts';

const referee = { hasher, judge: { ...JUDGE, accepts: (_, body: string) => body !== 'no' } };
const solved = (stage, options = {}) =>
  finish(solve(stage, referee, { ticks: 1_000_000, ...options }));
const clears = (stage, script = '') => play(stage, script).world.state.cleared;
const airlock = stageById('r1');

it.each([
  ['stage 2', stageById('2')],
  ['the airlock, mirrored', mirrored(airlock)],
  ['the husk over spikes', stageById('r7')],
  ...(
    [
      'corpse on a button',
      'key as a weight',
      'pin in an airlock',
      'echo as a step',
      'equal cells',
    ] as const
  ).map((name) => [name, MIXED[name]] as const),
])('clears %s, with a script of which no line can go', (_, stage) => {
  const { script } = solved({ ...stage, solution: undefined, traps: [] });
  expect(clears(stage, script)).toBe(true);
  const lines = script!.trimEnd().split('\n');
  expect(lines.length).toBeLessThan(20);
  const needless = lines.filter((_, at) => clears(stage, lines.toSpliced(at, 1).join('\n')));
  expect(needless).toEqual([]);
});

it('waits, when it may not rewind', () => {
  expect(clears(PLATE_AND_DOOR, 'wait 130; right 60')).toBe(true);
  expect(clears(PLATE_AND_DOOR, 'right 400')).toBe(false);
  const { script } = solved(PLATE_AND_DOOR, { forward: true });
  expect(clears(PLATE_AND_DOOR, script)).toBe(true);
  expect(script).not.toContain('rewind');
});

it('gives the same result for the same seed, and another for another', () => {
  expect(solved(airlock, { seed: 7 })).toEqual(solved(airlock, { seed: 7 }));
  expect(solved(airlock, { seed: 8 }).ticks).not.toBe(solved(airlock, { seed: 7 }).ticks);
});

it('says what it tried when its budget runs out', () => {
  const { script, ticks, positions, situations } = solved(airlock, {
    forward: true,
    ticks: 50_000,
  });
  expect(script).toBeUndefined();
  expect(ticks).toBeGreaterThanOrEqual(50_000);
  expect(ticks).toBeLessThan(60_000);
  expect(positions).toBeGreaterThan(50);
  // The lever is up or down.
  expect(situations).toBe(2);
});

it('gives the answers that it is handed, and writes none', () => {
  const stage = stageById('4');
  expect(solved(stage, { answers: ['no'], ticks: 100_000 }).script).toBeUndefined();
  const { script } = solved(stage, { answers: ['no', ...answersOf(stage)] });
  expect(clears(stage, script)).toBe(true);
});

it('searches on from a lead', () => {
  const stage = stageById('r10');
  const almost = stage.solution!.replace(/right \d+\n$/, 'right 80');
  expect(solved(stage, { ticks: 30_000 }).script).toBeUndefined();
  expect(clears(stage, solved(stage, { ticks: 30_000, leads: [almost] }).script)).toBe(true);
});

describe('in slices', () => {
  it('ends the search at the first slice that is out of time', () => {
    let slices = 0;
    const isOutOfTime = () => ++slices === 3;
    const { script, ticks } = solved(airlock, { forward: true, isOutOfTime });
    expect([script, slices]).toEqual([undefined, 3]);
    expect(ticks).toBeLessThan(50_000);
  });

  it('keeps its archive bounded on a crowded stage', () => {
    const crowd = Array.from({ length: 190 }, (_, at) =>
      (at % 2 ? lever : walker)('fixed', 200 + 5 * at),
    );
    const task = solve(stageWith(crowd), referee);
    const positions = [1, 2, 3].map(() => task.next().value.positions);
    expect(positions[0]).toBeGreaterThan(1000);
    expect(positions[2]).toBeLessThan(401_000);
  });

  it('still gives its clear if time runs out while shortening it', () => {
    let isShortening = false;
    const task = solve(airlock, referee, { isOutOfTime: () => isShortening });
    let slice = task.next();
    for (; !slice.done; slice = task.next()) isShortening = slice.value.lines !== undefined;
    expect(clears(airlock, slice.value.script)).toBe(true);
    expect(slice.value.script!.length).toBeGreaterThan(solved(airlock).script!.length);
  });

  it('reports progress by the clock that it is given, until it is cancelled', async () => {
    const controller = new AbortController();
    const seen: number[] = [];
    let time = 0;
    const driven = drive(solve(airlock, referee, { forward: true }), {
      now: () => (time += 60),
      signal: controller.signal,
      async pause({ ticks }) {
        if (seen.push(ticks) === 2) controller.abort(new Error('cancelled'));
      },
    });
    await expect(driven).rejects.toThrow('cancelled');
    expect(seen).toHaveLength(2);
    expect(seen[1]).toBeGreaterThan(seen[0]);
  });
});

it.each([
  ['one of its snippets', { ...LIFT, solution: undefined }],
  ['the answer in its solution', DOORS],
])('gives a function %s', (_, file) => {
  const stage = stageOf(file);
  const { script } = solved(stage, { answers: answersOf(stage) });
  expect(script).toMatch(/^answer /m);
  expect(clears(stage, script)).toBe(true);
});
