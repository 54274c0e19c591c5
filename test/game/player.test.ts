import { describe, expect, it } from 'vitest';
import { rect, type Rect } from '../../src/game/geometry.ts';
import { stageById } from '../../src/stages/index.ts';
import { eventsIn, placeOf, play, replayOf } from './play.ts';

const FLOOR = rect(0, 620, 1280, 100);
const field = (...solids: Rect[]) => ({
  ...stageById('1'),
  spawn: { x: 625, y: 572 },
  solids: [FLOOR, ...solids],
  pieces: [],
});
const jumpsIn = (course, script) =>
  eventsIn(course, script).filter((event) => event === 'jump').length;

function highestIn(course, script) {
  const replay = replayOf(course, script);
  let top = Infinity;
  while (replay.next()) top = Math.min(top, placeOf(replay.run).y);
  return 572 - top;
}

describe.each([
  { way: 'right', sign: 1, place: (area: Rect) => area },
  { way: 'left', sign: -1, place: (area: Rect) => ({ ...area, x: 1280 - area.x - area.width }) },
])('going $way', ({ way, sign, place }) => {
  const travel = (course, script) => sign * (placeOf(play(course, script)).x - 625);

  it('runs at 260 px a second', () => {
    expect(travel(field(), `${way} 80`) - travel(field(), `${way} 20`)).toBeCloseTo(260);
  });

  it('stops within eight ticks of letting go', () => {
    expect(play(field(), `${way} 20; wait 7`).world.player.vx).toBe(sign * 4);
    expect(play(field(), `${way} 20; wait 8`).world.player.vx).toBe(0);
  });

  it('jumps 190 px along', () => {
    const length = travel(field(), `${way} 20; ${way}+jump 44`) - travel(field(), `${way} 20`);
    expect(Math.floor(length)).toBe(190);
    expect(play(field(), `${way} 20; ${way}+jump 43`).world.player.grounded).toBe(false);
    expect(play(field(), `${way} 20; ${way}+jump 45`).world.player.grounded).toBe(true);
  });

  it('stops flush against a solid and against the edge of the world', () => {
    expect(travel(field(place(rect(700, 500, 20, 120))), `${way} 60`)).toBe(45);
    expect(travel(field(), `${way} 200`)).toBe(625);
  });

  it('can still jump for six ticks after running off a ledge', () => {
    const ledge = { ...field(place(rect(600, 400, 100, 20))), spawn: { x: 625, y: 352 } };
    const replay = replayOf(ledge, `${way} 60`);
    while (replay.next() && replay.run.world.player.grounded);
    expect(jumpsIn(ledge, `${way} ${replay.ticks + 5}; jump 1`)).toBe(1);
    expect(jumpsIn(ledge, `${way} ${replay.ticks + 6}; jump 1`)).toBe(0);
  });

  it('slips round a corner that the head clips by 8 px, but not by 9', () => {
    expect(highestIn(field(place(rect(647, 500, 100, 20))), 'jump 44')).toBeGreaterThan(100);
    expect(highestIn(field(place(rect(646, 500, 100, 20))), 'jump 44')).toBe(52);
  });
});

it('jumps 100 px high', () => {
  expect(Math.floor(highestIn(field(), 'jump 1; wait 50'))).toBe(100);
});

it('keeps a press of jump for seven ticks', () => {
  // The first jump lands on tick 44, so the second can begin on tick 45.
  expect(jumpsIn(field(), 'jump 38; jump 20')).toBe(2);
  expect(jumpsIn(field(), 'jump 37; jump 20')).toBe(1);
});

it('cancels opposite directions', () => {
  expect(placeOf(play(field(), 'left+right 30')).x).toBe(625);
});

it('falls no faster than its top speed', () => {
  expect(play({ ...field(), spawn: { x: 0, y: 0 } }, 'wait 45').world.player.vy).toBe(1080);
});
