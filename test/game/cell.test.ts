import { expect, it } from 'vitest';
import { recentRefusal } from '../../src/game/facts.ts';
import { eventsIn, hexOf, placeOf, play } from './play.ts';
import * as kit from './stage-kit.ts';

const { cell, crate, FLOOR, key, lever, stageWith, statesAfter, walker, wire } = kit;
const CELLS = [cell('fixed', 80), cell('fixed', 500)];
const withCells = (...more) => stageWith([...CELLS, ...more]);
const hopsTo = (stage, script = '') => placeOf(play(stage, `${script}; down 1`)).x;

it('hops to the same spot in the next equal cell, in stage order and round again', () => {
  const stage = stageWith([...CELLS, cell('fixed', 900)]);
  expect(['', 'down 1', 'down 1; down 1'].map((script) => hopsTo(stage, script))).toEqual([
    520, 920, 100,
  ]);
});

it('skips a cell that differs', () => {
  expect(hopsTo(stageWith([...CELLS, cell('fixed', 900), crate('fixed', 650)]))).toBe(920);
});

it.each([
  [
    'crates in one column, whatever their layer',
    [crate('fixed', 200), crate('recorded', 640)],
    true,
  ],
  ['crates in different columns', [crate('fixed', 200), crate('fixed', 650)], false],
  ['a crate and a key', [crate('fixed', 200), key('fixed', 640)], false],
  ['levers that are both off', [lever('fixed', 200), lever('recorded', 620)], true],
  ['a key in the hand and nothing', [key('fixed', 100)], true],
])('with %s, equal is %s', (_, pieces, isEqual) => {
  expect(hopsTo(withCells(...pieces), 'wait 1') > 500).toBe(isEqual);
});

it('tells a pulled lever from one that is not, and a corpse from a walker', () => {
  expect(
    hopsTo(withCells(lever('fixed', 150), lever('fixed', 570)), 'right 10; wait 10'),
  ).toBeLessThan(320);
  const stage = stageWith([cell('fixed', 0), walker('fixed', 220, { facing: 'left' })]);
  const [alive, dead] = ['wait 10; jump 35', 'wait 10; jump 40'].map(
    (script) => statesAfter(stage, script, 'cell')[0].column3,
  );
  expect([alive > 0, dead > 0, alive === dead]).toEqual([true, true, false]);
});

it('says why a hop is refused', () => {
  const why = (stage) => recentRefusal(play(stage, 'down 5').world);
  expect(why(withCells(crate('fixed', 650)))).toBe('no-twin');
  expect(why(stageWith(CELLS, { solids: [FLOOR, [510, 560, 20, 60]] }))).toBe('no-room');
  expect(why(withCells())).toBeUndefined();
});

it('ends beside a crate whose edge is in the way, but not one that it would be deep in', () => {
  const past = (spawn, own, twin) =>
    stageWith([...CELLS, crate('fixed', own), crate('fixed', twin)], { spawn: [spawn, 572] });
  expect(hopsTo(past(185, 215, 620), 'wait 1')).toBe(590);
  expect(hopsTo(past(240, 180, 620), 'wait 1')).toBe(680);
  expect(hopsTo(past(235, 175, 640), 'wait 1')).toBe(235);
});

it('does nothing in the air, or outside a cell', () => {
  expect(eventsIn(withCells(), 'jump 5; down 60; right 60; down 1')).toEqual(['jump', 'land']);
});

it('takes the key along, crosses no wire, and walks into what is there', () => {
  const stage = withCells(
    key('fixed', 100),
    wire('fixed', 400, { effect: 'set', output: 'wire' }),
    { kind: 'lever', layer: 'fixed', rect: [470, 560, 56, 60], output: 'lever' },
  );
  const { world } = play(stage, 'wait 1; down 1');
  expect([world.piecesOf('key')[0].state.x, world.holds('wire'), world.holds('lever')]).toEqual([
    523,
    false,
    true,
  ]);
});

it('takes no second key on arriving at one with a full hand', () => {
  const stage = withCells(key('recorded', 520), key('recorded', 100), key('recorded', 100));
  const script = 'wait 1; down 1; wait 2';
  expect(placeOf(play(stage, script)).x).toBe(520);
  expect(statesAfter(stage, script, 'key').map(({ holder }) => holder)).toEqual([0, 1, 0]);
});

it('is no stomp to arrive on a walker below', () => {
  const stage = stageWith([cell('fixed', 100, {}, 300), cell('fixed', 500), walker('fixed', 460)], {
    spawn: [90, 252],
    solids: [FLOOR, [0, 300, 400, 20]],
  });
  expect(play(stage, 'down 1').hold).toBe('dead');
});

it('is an ordinary move, which a rewind takes back after the link has gone', () => {
  const stage = withCells(crate('fixed', 200), crate('fixed', 620));
  const run = play(stage, 'wait 5; down 1; right 40; rewind 41');
  expect(run.world.piecesOf('cell')[0].state.twin).toBe(0);
  expect(hexOf(run)).toBe(hexOf(play(stage, 'wait 5')));
});

it('a bolted crate cannot be pushed', () => {
  expect(placeOf(play(stageWith([crate('fixed', 200, { bolted: true })]), 'right 60')).x).toBe(170);
});
