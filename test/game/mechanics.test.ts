import { describe, expect, it } from 'vitest';
import { isCrystalLit } from '../../src/game/facts.ts';
import { stageById, WORLDS } from '../../src/stages/index.ts';
import { eventsIn, hexOf, placeOf, play } from './play.ts';
import { scriptErrorOf } from './script-error.ts';

const statesOf = (id, script, kind) =>
  play(id, script)
    .world.piecesOf(kind)
    .map((part) => part.state);

describe('the layer flag', () => {
  it.each([
    ['recorded', false],
    ['fixed', true],
  ] as const)('makes the same lever, when %s, end a rewind with its signal %s', (layer, on) => {
    const stage = stageById('r6');
    const pieces = stage.pieces.map((piece) =>
      piece.kind === 'lever' ? { ...piece, layer } : piece,
    );
    expect(play({ ...stage, pieces }, 'left 65; rewind 65').world.holds('lever')).toBe(on);
  });

  it('keeps the main stages at 34 bytes, and appends only recorded pieces', () => {
    const bytes = (stage) => hexOf(play(stage, '')).length / 2;
    expect(WORLDS[0].stages.map(bytes)).toEqual([34, 34, 34, 34]);
    expect([bytes('r1'), bytes('r2'), bytes('r3')]).toEqual([34, 36, 38]);
  });

  it('runs yellow things on, a step a tick at any speed, and stops them at the oldest frame', () => {
    expect(statesOf('r2', 'wait 30; rewind+fast 5', 'shutter')).toEqual([
      { clock: 15 },
      { clock: 155 },
    ]);
    expect(statesOf('r2', 'wait 10; rewind 50', 'shutter')).toEqual([{ clock: 0 }, { clock: 140 }]);
  });
});

describe('play holds still', () => {
  it('on death, until a rewind', () => {
    expect(play('r2', 'right 200').hold).toBe('dead');
    expect(hexOf(play('r2', 'right 200; left+jump 50'))).toBe(hexOf(play('r2', 'right 200')));
    expect(play('r2', 'right 200; rewind 20; left 5').hold).toBeUndefined();
  });

  it('inside a solid, until a further rewind', () => {
    const script = 'right 105; wait 20; left 125; left+jump 60; rewind 238; right 20';
    expect(play('r1', script).hold).toBe('stuck');
    expect(play('r1', `${script}; rewind 20; wait 1`).hold).toBeUndefined();
  });
});

it('letting go of rewind fires no lever and no tripwire', () => {
  expect(
    eventsIn('r6', 'left 65; right 30; rewind 28; wait 1').filter((e) => e === 'lever'),
  ).toHaveLength(1);
  expect(eventsIn('r4', 'right 100; rewind 60; wait 5')).toEqual(['tripwire']);
});

it('a shut exit does nothing', () => {
  expect(play('r4', 'right 280').world.state.cleared).toBe(false);
});

it('platforms swap once a press, even at the oldest frame', () => {
  const solid = (script) => statesOf('r5', script, 'platform').map((state) => state.solid);
  expect(solid('rewind 30')).toEqual([0, 1, 0, 1]);
  expect(solid('rewind 3; wait 1; rewind 3')).toEqual([1, 0, 1, 0]);
});

it('a husk is a ghost until the player is clear of it, and a new one replaces it', () => {
  expect(statesOf('r7', 'wait 9; rewind 2; wait 5', 'husk')).toEqual([
    { present: 1, solid: 0, x: 185, y: 512 },
  ]);
  expect(placeOf(play('r7', 'wait 9; rewind 2; right 30; left 60')).x).toBe(245);
  expect(placeOf(play('r7', 'wait 9; rewind 2; right 30; rewind 2; left 90')).x).toBeLessThan(185);
});

it('a press that rewinds nothing leaves no husk', () => {
  expect(eventsIn('r7', 'rewind 5')).toEqual([]);
});

it('a slab lifts a crate that is over it, and sheds one that is mostly off', () => {
  const push = (ticks) => `left 35; right 185; left 70; left+jump 50; right ${ticks}`;
  expect(statesOf('r3', `${push(125)}; rewind 480`, 'crate')[0].y).toBe(340);
  const [{ x }] = statesOf('r3', push(82), 'crate');
  expect(x > 580 && x < 610, `crate at ${x}`).toBe(true);
  expect(statesOf('r3', `${push(82)}; rewind 480`, 'crate')).toEqual([{ x: 580, y: 580 }]);
});

it('pads go dark when the rewind is let go before the last one', () => {
  const visits = stageById('r10').solution.split('rewind')[0];
  expect(statesOf('r10', `${visits}rewind 100`, 'pads')).toEqual([{ lit: 2 }]);
  expect(statesOf('r10', `${visits}rewind 100; wait 1`, 'pads')).toEqual([{ lit: 0 }]);
});

it('a plate keeps its reading through a rewind, and empties when play resumes off it', () => {
  expect(statesOf('r11', 'right 60; wait 60; rewind 110', 'plate')[0].fill).toBeGreaterThan(110);
  expect(statesOf('r11', 'right 60; wait 60; rewind 110; wait 1', 'plate')[0].fill).toBe(0);
});

it('a forcing crystal rewinds to the oldest frame whatever is pressed, and only once', () => {
  const script = 'right 100; wait 500; right 50; left+jump 100';
  expect(play('r12', script).rewindSpeed).toBe(3);
  expect(play('r12', stageById('r12').solution).world.fixed.framesRewound).toBe(480);
});

describe('terminals', () => {
  const FIRST = 'right 42; wait 20';

  it('accept once, and keep it through a rewind', () => {
    const script = `${FIRST}; answer no; answer yes; answer yes; rewind 62`;
    expect(eventsIn('4', script)).toEqual(['accepted']);
    expect(play('4', script).world.holds('ownership')).toBe(true);
  });

  it('light the crystal in any order, where a touch does not', () => {
    const toFar = 'right 70; right+jump 150';
    expect(isCrystalLit(play('4', toFar).world)).toBe(false);
    const backwards =
      'left 48; wait 9; answer a; left 10; left+jump 40; wait 20; answer b; left 62; wait 20; answer c';
    expect(isCrystalLit(play('4', `${toFar}; ${backwards}`).world)).toBe(true);
  });

  it('must be within reach', () => {
    expect(scriptErrorOf(() => play('4', 'wait 1; answer yes'))).toBe(
      'line 2: there is no terminal within reach',
    );
  });
});
