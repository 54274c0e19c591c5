import { describe, expect, it } from 'vitest';
import { toPx } from '../../src/game/geometry.ts';
import { eventsIn, hexOf, placeOf, play, replayOf } from './play.ts';
import * as kit from './stage-kit.ts';

const { button, crate, door, FLOOR, key, lever, pad, pin, stageWith, statesAfter, walker } = kit;
const PAD = pad('recorded', 85);
const plain = stageWith([PAD]);

function echoAfter(stage, script, index = 0) {
  const { present, x, y } = statesAfter(stage, script, 'branch')[index];
  return present ? { x: toPx(x), y: toPx(y) } : undefined;
}

describe('a fork', () => {
  const ROUTE = 'right 30; right+jump 30; left 10; wait 30';

  it('starts an echo that plays the erased controls, and then stands', () => {
    expect(echoAfter(plain, `${ROUTE}; rewind 100; wait 45`)).toEqual(
      placeOf(play(plain, 'right 30; right+jump 15')),
    );
    expect(echoAfter(plain, `${ROUTE}; rewind+fast 40; wait 300`)).toEqual(
      placeOf(play(plain, ROUTE)),
    );
  });

  it('needs a rewind that erased something and ended standing on the pad', () => {
    for (const script of [
      'rewind 5; wait 1',
      'right 60; rewind 20; wait 1',
      'jump 30; rewind 10; wait 1',
    ]) {
      expect(echoAfter(plain, script), script).toBeUndefined();
    }
  });

  it('replays inputs, not positions', () => {
    const stage = stageWith([
      PAD,
      door('fixed', 300, { input: 'lever' }),
      lever('fixed', 20, { output: 'lever' }),
    ]);
    const pulled = 'right 100; rewind 100; left 15; wait 100';
    expect(echoAfter(stage, 'right 100; rewind 100; wait 115')?.x).toBe(270);
    expect(echoAfter(stage, pulled)?.x).toBeGreaterThan(500);
  });

  it('replaces that pad’s echo, and rewinding past it brings the old one back', () => {
    const twice = 'right 40; rewind 40; wait 60; left 15; rewind 15; wait 30';
    expect(echoAfter(plain, twice)?.x).toBeLessThan(100);
    expect(echoAfter(plain, `${twice}; rewind 35`)?.x).toBeGreaterThan(250);
    expect(echoAfter(plain, `${twice}; rewind 90`)).toBeUndefined();
  });

  it('is left alone by a rewind that ends elsewhere', () => {
    const forked = 'right 100; rewind 100; left 20';
    expect(echoAfter(plain, `${forked}; wait 40; rewind 30; wait 30`)).toEqual(
      echoAfter(plain, `${forked}; wait 40`),
    );
  });

  it('can be made once from each of two pads', () => {
    const stage = stageWith([PAD, pad('recorded', 300)]);
    const script = 'left 20; rewind 20; right 50; wait 10; right 40; rewind 42; wait 60';
    expect(echoAfter(stage, script, 0)?.x).toBeLessThan(50);
    expect(echoAfter(stage, script, 1)?.x).toBeGreaterThan(450);
  });
});

describe('an echo', () => {
  const again = (ticks) => `right ${ticks}; rewind ${ticks}; wait ${ticks + 20}`;

  it('works plates, levers, crates and keys', () => {
    const stage = stageWith([
      PAD,
      lever('recorded', 160, { output: 'lever' }),
      key('recorded', 230),
      crate('recorded', 300),
      button('recorded', 390, { output: 'plate' }),
    ]);
    const { world } = play(stage, again(60));
    expect([world.holds('lever'), world.holds('plate')]).toEqual([true, true]);
    expect(world.piecesOf('key')[0].state.holder).toBe(2);
    expect(world.piecesOf('crate')[0].state.x).toBeGreaterThan(360);
  });

  it('works no crystal and no exit', () => {
    const stage = stageWith([
      PAD,
      { kind: 'crystal', layer: 'recorded', rect: [200, 548, 54, 72], output: 'crystal' },
      { kind: 'exit', layer: 'recorded', rect: [300, 496, 72, 124] },
    ]);
    const { world } = play(stage, 'right 60; rewind 60; wait 80');
    expect([world.holds('crystal'), world.state.cleared]).toEqual([false, false]);
  });

  it('stomps a walker', () => {
    const stage = stageWith([PAD, walker('recorded', 220, { facing: 'left' })]);
    const run = play(stage, 'wait 10; jump 40; rewind 50; left 20; wait 40');
    expect([run.hold, run.world.piecesOf('walker')[0].state.dead]).toEqual([undefined, 1]);
  });

  it('vanishes when it is killed, and drops its key', () => {
    const stage = stageWith([
      PAD,
      key('recorded', 200),
      { kind: 'beam', layer: 'fixed', rect: [400, 600, 50, 8] },
    ]);
    const script = 'right 80; rewind 80; wait 100';
    expect(echoAfter(stage, script)).toBeUndefined();
    expect(statesAfter(stage, script, 'key')[0]).toMatchObject({ holder: 0, y: 596 });
    expect(eventsIn(stage, script)).toContain('echo-lost');
  });

  it('starts empty-handed, even where the last one stood with a key', () => {
    const stage = stageWith([PAD, key('recorded', 200)]);
    const script = 'right 30; left 37; wait 20; rewind 87; left 20; wait 70; right 22; wait 20';
    expect(statesAfter(stage, script, 'key')[0].holder).toBe(2);
    expect(eventsIn(stage, `${script}; rewind 3; wait 1`).slice(-3)).toEqual([
      'key-drop',
      'fork',
      'key-take',
    ]);
    expect(statesAfter(stage, `${script}; rewind 3; wait 1`, 'key')[0].holder).toBe(1);
  });

  it('cannot push a crate into the player', () => {
    const stage = stageWith([PAD, crate('recorded', 300)]);
    const run = play(stage, 'wait 120; right 120; rewind 240; right 25; right+jump 60; wait 200');
    expect(run.hold).toBeUndefined();
    expect(run.world.piecesOf('crate')[0].state.x + 60).toBe(Math.floor(placeOf(run).x));
  });

  it('is held by a pin, even through its own fork', () => {
    const stage = stageWith([
      PAD,
      pin('fixed', 400, { input: 'on' }),
      lever('fixed', 20, { output: 'on' }),
    ]);
    const script = 'wait 20; right 70; rewind 70; left 20; wait 80; rewind 120';
    expect(echoAfter(stage, script)?.x).toBeGreaterThan(385);
  });
});

describe('a head', () => {
  function highest(stage, script) {
    const replay = replayOf(stage, script);
    let top = Infinity;
    while (replay.next()) top = Math.min(top, placeOf(replay.run).y);
    return Math.round(572 - top);
  }

  it('is a floor from above, and gives a reach of 148 px', () => {
    expect(placeOf(play(plain, 'wait 5; rewind 5; jump 60')).y).toBe(524);
    expect(highest(plain, 'wait 5; rewind 5; jump 60; jump 60')).toBe(148);
  });

  it('carries its rider, who can jump from the top of its jump to 248 px', () => {
    expect(highest(plain, 'wait 60; jump 5; rewind 65; jump 82; jump 60')).toBe(248);
    const carried = play(plain, 'wait 60; right 50; rewind 110; jump 140');
    expect(placeOf(carried)).toEqual({
      x: echoAfter(plain, 'wait 60; right 50; rewind 110; wait 140')?.x,
      y: 524,
    });
  });

  it('loses its rider to a low roof', () => {
    const stage = stageWith([PAD], { solids: [FLOOR, [200, 0, 200, 560]] });
    expect(placeOf(play(stage, 'wait 60; right 80; rewind 140; jump 180'))).toEqual({
      x: 170,
      y: 572,
    });
  });

  it('carries an echo too', () => {
    expect(echoAfter(plain, 'jump 50; rewind 50; wait 60; right 30; wait 10')).toMatchObject({
      y: 524,
    });
    expect(echoAfter(plain, 'jump 50; rewind 50; wait 60; right 30; wait 10')?.x).toBeGreaterThan(
      200,
    );
  });
});

it('keeps only the tapes that a frame names, however many forks are made', () => {
  const stage = stageWith([PAD], { historyFrames: 120 });
  const forks = Array.from({ length: 3000 }, (_, fork) => {
    const [a, b, c] = [1 + (fork % 19), 1 + (fork % 23), 1 + (fork % 17)];
    return `left ${a}; wait ${b}; right ${c}; rewind ${a + b + c}; wait 2`;
  }).join('; ');
  const replay = replayOf(stage, forks);
  let most = 0;
  while (replay.next()) most = Math.max(most, replay.run.world.tapes.size);
  expect(most).toBeGreaterThan(256);
  expect(most).toBeLessThan(700);

  // The oldest echo that a frame names still has its whole tape.
  const early = `${forks}; right 20; wait 5; left 9; rewind 34; left 20`;
  const later = Array.from(
    { length: 400 },
    (_, n) => `left ${1 + (n % 31)}; jump ${1 + (n % 29)}; rewind ${2 + (n % 31) + (n % 29)}`,
  );
  expect(hexOf(play(stage, `${early}; ${later.join('; wait 1; rewind 1; ')}; wait 30`))).toBe(
    hexOf(play(stage, `${early}; wait 30`)),
  );
});
