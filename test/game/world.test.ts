import { describe, expect, it } from 'vitest';
import { placeOf, play, replayOf } from './play.ts';
import { crate, door, lever, stageWith, statesAfter, wire } from './stage-kit.ts';

function orders<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

function tickOf(stage, script: string, signal: string) {
  const replay = replayOf(stage, script);
  while (replay.next()) if (replay.run.world.holds(signal)) return replay.ticks;
  return undefined;
}

const crystal = (input, output) => ({
  kind: 'crystal',
  layer: 'fixed',
  rect: [500, 100, 54, 72],
  input,
  output,
});

describe('signals', () => {
  it('cross a whole chain in one tick, in whatever order the file lists it', () => {
    const chain = [
      lever('fixed', 200, { output: 'lever' }),
      crystal('lever', 'crystal'),
      door('fixed', 800, { input: 'crystal', output: 'first' }),
      door('fixed', 900, {
        input: { any: ['first', { not: { not: 'first' } }] },
        output: 'second',
      }),
    ];
    const ticks = orders(chain).map((pieces) => tickOf(stageWith(pieces), 'right 40', 'second'));
    expect(new Set(ticks)).toEqual(new Set([tickOf(stageWith(chain), 'right 40', 'lever')]));
  });

  it('go round a loop of latches at one pace, in whatever order the file lists it', () => {
    const loop = [
      lever('fixed', 200, { output: 'lever' }),
      crystal({ any: ['lever', 'b'] }, 'a'),
      crystal('a', 'b'),
      door('fixed', 800, { input: 'b', output: 'door' }),
    ];
    const ticks = orders(loop).map((pieces) => tickOf(stageWith(pieces), 'right 40', 'door'));
    expect(new Set(ticks)).toEqual(new Set([tickOf(stageWith(loop), 'right 40', 'lever')]));
  });

  it('reach a tripwire that copies on the tick that they change', () => {
    const pair = [
      lever('fixed', 217, { output: 'lever' }),
      wire('fixed', 200, { effect: 'copy', input: 'lever', output: 'copy' }),
    ];
    const ticks = orders(pair).map((pieces) => tickOf(stageWith(pieces), 'right 40', 'copy'));
    expect(ticks).toEqual([24, 24]);
  });
});

describe('the size of a stage', () => {
  const wide = stageWith([], {
    size: [5120, 2160],
    solids: [[0, 2100, 5120, 60]],
    spawn: [4900, 2052],
  });

  it('places the walls, and fits the snapshot and the trail', () => {
    const run = play(wide, 'right 100; rewind 10');
    expect([placeOf(run), run.past.trail.x(run.past.trail.now)]).toEqual([
      { x: 5090, y: 2052 },
      5090,
    ]);
  });

  it('ends in a fall that is a death, and rewinds like any other', () => {
    const cliff = stageWith([crate('recorded', 150)], { solids: [[0, 620, 200, 100]] });
    expect(play(cliff, 'right 200').hold).toBe('dead');
    expect(placeOf(play(cliff, 'right 200; rewind 200'))).toEqual({ x: 100, y: 572 });
  });
});

it('a sinking slab carries the runner, who can jump from it', () => {
  const slab = {
    kind: 'slab',
    layer: 'recorded',
    rect: [50, 200, 200, 20],
    lowestY: 600,
    input: { not: 'never' },
  };
  const stage = stageWith([slab, lever('fixed', 900, { output: 'never' })], { spawn: [100, 152] });
  expect([placeOf(play(stage, 'wait 20')).y, play(stage, 'wait 20').world.player.grounded]).toEqual(
    [272, true],
  );
  expect(placeOf(play(stage, 'wait 20; jump 10')).y).toBeLessThan(272);
});

it('a count past 16 bits comes back from the history as it went in', () => {
  const plate = { kind: 'plate', layer: 'recorded', rect: [80, 612, 100, 8], ticksToFill: 40_000 };
  expect(statesAfter(stageWith([plate]), 'wait 36000; rewind 1', 'plate')[0].fill).toBe(36_000);
});

it('a crystal that forces a rewind from the first frame lets go again', () => {
  const stage = stageWith([
    { ...crystal({ not: 'never' }, 'lit'), forcesRewind: true },
    lever('fixed', 900, { output: 'never' }),
  ]);
  expect(placeOf(play(stage, 'right 20')).x).toBeGreaterThan(150);
});

it('a husk with a zone is left only by a rewind that begins there', () => {
  const stage = stageWith([
    { kind: 'husk', layer: 'fixed', rect: [0, 0, 60, 48], zone: [300, 0, 200, 720] },
  ]);
  const left = (ticks) => statesAfter(stage, `right ${ticks}; rewind 5`, 'husk')[0].present;
  expect([left(20), left(60)]).toEqual([0, 1]);
});
