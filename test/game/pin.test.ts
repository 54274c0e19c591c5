import { expect, it } from 'vitest';
import { eventsIn, hexOf, placeOf, play } from './play.ts';
import { crate, key, lever, lock, pin, stageWith, statesAfter, walker } from './stage-kit.ts';

const PIN = pin('fixed', 400);
const IN_PIN = 'right 80; wait 10';

it('holds the runner while the world goes back, and still erases the frames', () => {
  const stage = stageWith([PIN, lever('recorded', 200, { output: 'lever' })]);
  const run = play(stage, `${IN_PIN}; rewind 80`);
  expect(placeOf(run)).toEqual(placeOf(play(stage, IN_PIN)));
  expect([run.world.holds('lever'), run.past.frames]).toEqual([false, 10]);
});

it('keeps velocity too, so that a jump goes on after the rewind', () => {
  const stage = stageWith([PIN]);
  const jump = `${IN_PIN}; jump 5`;
  expect(hexOf(play(stage, `${jump}; rewind 50; wait 10`))).toBe(
    hexOf(play(stage, `${jump}; wait 9`)),
  );
});

it('catches what rewinds into it, and says so once', () => {
  const script = 'right 150; rewind 150';
  expect(placeOf(play(stageWith([PIN]), script)).x).toBeCloseTo(503, -1);
  expect(eventsIn(stageWith([PIN]), script)).toEqual(['pin']);
});

it('freezes a pale walker or crate, and not a yellow walker', () => {
  const x = (layer) =>
    statesAfter(stageWith([PIN, walker(layer, 300)]), 'wait 60; rewind 20', 'walker')[0].x;
  expect([x('recorded'), x('fixed')]).toEqual([420, 460]);
  const pushed = stageWith([PIN, crate('recorded', 300)]);
  const run = play(pushed, 'right 62; rewind 60');
  expect(run.world.piecesOf('crate')[0].state.x).toBeGreaterThan(370);
  expect(placeOf(run).x).toBeLessThan(110);
});

it('holds a key with its holder, but a spent key is nowhere and returns', () => {
  const held = statesAfter(
    stageWith([PIN, key('recorded', 200)]),
    `${IN_PIN}; rewind 89; wait 1`,
    'key',
  );
  expect(held[0].holder).toBe(1);
  const spent = stageWith([PIN, key('recorded', 200), lock('fixed', 300)]);
  expect(statesAfter(spent, `${IN_PIN}; rewind 89; wait 1`, 'key')[0]).toMatchObject({
    spent: 0,
    x: 200,
  });
});

it('never holds a runner who is dead', () => {
  const stage = stageWith([PIN, { kind: 'beam', layer: 'fixed', rect: [450, 600, 50, 8] }]);
  expect(play(stage, 'right 90').hold).toBe('dead');
  expect(play(stage, 'right 90; rewind 1').world.player.dead).toBe(false);
});

it('charges a gate with the frames that it sits out', () => {
  const stage = stageWith([
    PIN,
    { kind: 'crystal', layer: 'fixed', rect: [200, 548, 54, 72], output: 'crystal' },
    { kind: 'gate', layer: 'reactive', rect: [800, 0, 42, 620], input: 'crystal' },
  ]);
  expect(statesAfter(stage, `${IN_PIN}; rewind 80`, 'gate')[0].open).toBe(1);
});

it('leaves a splice, which a later rewind crosses in one frame once the pin is off', () => {
  const stage = stageWith([
    { ...PIN, input: { not: 'off' } },
    lever('fixed', 600, { output: 'off', once: true }),
  ]);
  const spliced = `${IN_PIN}; rewind 90; right 50`;
  expect(placeOf(play(stage, `${spliced}; rewind 49`)).x).toBeGreaterThan(400);
  expect(placeOf(play(stage, `${spliced}; rewind 50`)).x).toBe(100);
});

it('records the splice on the tick of release, and moves nothing until the next', () => {
  const after = (script: string) => {
    const run = play(stageWith([PIN]), `${IN_PIN}; rewind 20; ${script}`);
    return { x: placeOf(run).x, frames: run.past.frames };
  };
  const held = after('rewind 1');
  expect(after('rewind 1; right 1')).toEqual({ x: held.x, frames: held.frames + 1 });
  expect(after('rewind 1; right 2').x).toBeGreaterThan(held.x);
});

it('catches again what it let go at its very edge', () => {
  const caught = 'right 150; rewind 150; right 20';
  expect(placeOf(play(stageWith([PIN]), `${caught}; rewind 30`)).x).toBeCloseTo(503, -1);
});
