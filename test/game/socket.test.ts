import { expect, it } from 'vitest';
import { recentRefusal } from '../../src/game/facts.ts';
import { hexOf, placeOf, play } from './play.ts';
import { FLOOR, key, lever, socket, stageWith, statesAfter, wire } from './stage-kit.ts';

const sockets = (...places) => places.map((x) => socket('reactive', x));
const pair = stageWith(sockets(95, 295));
/** Walks 198 px and erases it. */
const ERASE_200 = 'right 46; wait 10; rewind 56; wait 1';

function patchAfter(stage, script) {
  const { dx, dy, flips } = statesAfter(stage, script, 'socket')[0];
  return [dx, dy, flips];
}

it('keeps an erased move that is within 20 px of an offset between sockets', () => {
  const walked = (ticks) => patchAfter(pair, `right ${ticks}; wait 10; rewind 99; wait 1`)[0];
  expect([41, 43, 46, 50, 52].map(walked)).toEqual([0, 200, 200, 200, 0]);
});

it('snaps to the nearest offset', () => {
  expect(patchAfter(stageWith(sockets(95, 280, 500, 705)), ERASE_200)[0]).toBe(205);
});

it('keeps the old patch through a rewind that fits nothing, and never uses it up', () => {
  expect(patchAfter(pair, `${ERASE_200}; down 5; rewind 2; jump 20; rewind 20; wait 1`)).toEqual([
    200, 0, 0,
  ]);
});

it('applies it with the key in hand, at rest, crossing no wire', () => {
  const stage = stageWith([
    ...sockets(95, 295, 495),
    key('fixed', 110),
    wire('fixed', 400, { effect: 'set', output: 'wire' }),
  ]);
  const { world } = play(stage, `${ERASE_200}; down 5; right+down 1`);
  expect([world.player.vx, world.piecesOf('key')[0].state.x, world.holds('wire')]).toEqual([
    0,
    504,
    false,
  ]);
});

it('says why it is refused', () => {
  const why = (stage, script) => recentRefusal(play(stage, script).world);
  expect(why(pair, 'down 1')).toBe('no-patch');
  expect(why(pair, `${ERASE_200}; down 5; down 1`)).toBe('no-socket');
  const buried = stageWith(sockets(95, 695, 895), {
    solids: [FLOOR, [860, 500, 100, 120]],
    spawn: [400, 572],
  });
  expect(why(buried, `${ERASE_200}; right 68; wait 10; down 1`)).toBe('no-room');
});

it('sets a runner on the socket itself when the same spot beside it is solid', () => {
  const stage = stageWith(sockets(420, 620), {
    solids: [FLOOR, [590, 400, 30, 220]],
    spawn: [200, 572],
  });
  expect(placeOf(play(stage, `${ERASE_200}; right 46; wait 10; down 1`))).toEqual({
    x: 625,
    y: 572,
  });
});

it('holds the XOR of the pale levers, which is its own inverse', () => {
  const stage = stageWith([
    ...sockets(95, 295, 495),
    lever('fixed', 150),
    lever('recorded', 200, { output: 'lever', once: true }),
  ]);
  const on = (script) => play(stage, `${ERASE_200}${script}`).world.holds('lever');
  expect(patchAfter(stage, ERASE_200)).toEqual([200, 0, 1]);
  expect([on(''), on('; down 5'), on('; down 5; down 5')]).toEqual([false, true, false]);
});

it('can be erased exactly, and be part of another patch', () => {
  const stage = stageWith(sockets(95, 295, 495));
  expect(hexOf(play(stage, `${ERASE_200}; down 5; rewind 5`))).toBe(hexOf(play(stage, ERASE_200)));
  expect(patchAfter(stage, `${ERASE_200}; right 46; wait 10; down 5; rewind 61; wait 1`)[0]).toBe(
    400,
  );
});

it('tests harm on arrival', () => {
  const stage = stageWith(
    [...sockets(695, 895), { kind: 'beam', layer: 'fixed', rect: [880, 600, 80, 8] }],
    { spawn: [400, 572] },
  );
  expect(play(stage, `${ERASE_200}; right 68; wait 10; down 1`).hold).toBe('dead');
});
