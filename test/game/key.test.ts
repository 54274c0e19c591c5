import { describe, expect, it } from 'vitest';
import { placeOf, play } from './play.ts';
import {
  button,
  crate,
  FLOOR,
  key,
  lock,
  post,
  stageWith,
  statesAfter,
  walker,
} from './stage-kit.ts';

const RUNNER = 1;
const keys = (stage, script) => statesAfter(stage, script, 'key');
const open = (stage, script) => statesAfter(stage, script, 'lock').map((state) => state.open);

describe('a key', () => {
  const stage = stageWith([key('recorded', 200), key('recorded', 300)]);

  it('falls, and is taken on touch by an empty hand only', () => {
    expect(keys(stageWith([key('fixed', 400, {}, 100)]), 'wait 10')[0].y).toBe(136);
    expect(keys(stage, 'right 80').map(({ holder }) => holder)).toEqual([RUNNER, 0]);
  });

  it('is dropped by use, and not taken again until the two have parted', () => {
    const dropped = 'right 25; wait 10; use 30';
    expect(keys(stage, dropped)[0]).toMatchObject({ holder: 0, y: 596 });
    expect(keys(stage, `${dropped}; left 20; right 30`)[0].holder).toBe(RUNNER);
  });

  it('goes to the runner before a walker', () => {
    const tie = stageWith([walker('fixed', 136), key('fixed', 122)]);
    expect(keys(tie, 'wait 1')[0].holder).toBe(RUNNER);
  });

  it('weighs on a plate only when loose', () => {
    const plated = stageWith([key('fixed', 200), button('fixed', 190, { output: 'plate' })]);
    const on = (script) => play(plated, script).world.holds('plate');
    expect([on('wait 1'), on('right 60')]).toEqual([true, false]);
  });

  it('is carried by a walker, until a stomp', () => {
    const carrier = stageWith([walker('recorded', 220, { facing: 'left' }), key('fixed', 190)]);
    expect(keys(carrier, 'wait 10')[0]).toMatchObject({ holder: 2, x: 208 });
    expect(keys(carrier, 'wait 10; jump 44')[0].holder).not.toBe(2);
  });

  it('rides on a crate that is pushed', () => {
    const riding = stageWith([crate('fixed', 200), key('fixed', 230, {}, 560)]);
    const { world } = play(riding, 'right 60');
    expect(world.piecesOf('key')[0].state.x - world.piecesOf('crate')[0].state.x).toBe(30);
    expect(world.piecesOf('crate')[0].state.x).toBeGreaterThan(300);
  });
});

describe('a lock', () => {
  it('is solid without a key', () => {
    expect(placeOf(play(stageWith([lock('fixed', 300)]), 'right 90')).x).toBe(270);
  });

  it('spends one key, whoever holds it', () => {
    const two = [lock('fixed', 400), lock('fixed', 500)];
    expect(open(stageWith([key('fixed', 200), ...two]), 'right 150')).toEqual([1, 0]);
    expect(open(stageWith([key('fixed', 300), walker('fixed', 240), ...two]), 'wait 130')).toEqual([
      1, 0,
    ]);
  });

  it('is safe to stand on', () => {
    const stage = stageWith([key('fixed', 300, {}, 480), lock('fixed', 290)], {
      spawn: [295, 400],
    });
    expect([keys(stage, 'wait 60')[0].holder, ...open(stage, 'wait 60')]).toEqual([RUNNER, 0]);
  });

  it.each([
    ['recorded', 'recorded', 0, 0],
    ['recorded', 'fixed', 0, 1],
    ['fixed', 'recorded', 1, 0],
    ['fixed', 'fixed', 1, 1],
  ])(
    'with a %s key and a %s lock, a rewind leaves spent %i and open %i',
    (ofKey, ofLock, spent, isOpen) => {
      const stage = stageWith([key(ofKey, 200), lock(ofLock, 400)]);
      const script = 'right 80; rewind 30; wait 1';
      expect([keys(stage, script)[0].spent, ...open(stage, script)]).toEqual([spent, isOpen]);
    },
  );
});

describe('in a rewind', () => {
  it('a yellow key follows its holder, and opens a yellow lock on the way but no pale one', () => {
    const script = 'left 30; right 100; rewind 130';
    const stage = (layer) => stageWith([lock(layer, 20), key('fixed', 300)]);
    expect([open(stage('fixed'), script), open(stage('recorded'), script)]).toEqual([[1], [0]]);
    expect(keys(stage('recorded'), script)[0]).toMatchObject({ holder: RUNNER, x: 103 });
  });

  it('a pale walker takes a yellow key home through a duct', () => {
    const stage = stageWith([lock('fixed', 300), walker('recorded', 340), key('fixed', 700)], {
      solids: [FLOOR, [400, 0, 200, 576]],
    });
    expect(open(stage, 'wait 200; rewind+fast 70')).toEqual([1]);
  });

  it('a pale key that comes back knocks a yellow one out, on that spot', () => {
    const stage = stageWith([key('recorded', 200), lock('recorded', 400), key('fixed', 600)]);
    const [pale, yellow] = keys(stage, 'right 130; rewind 90; wait 20');
    expect([pale.holder, yellow.holder]).toEqual([RUNNER, 0]);
    expect(yellow.x).toBeGreaterThan(360);
    expect(yellow.x).toBeLessThan(380);
  });

  it('a pale key whose yellow holder has walked on drops where it was', () => {
    const stage = stageWith([walker('fixed', 300), key('recorded', 350), post('recorded', 1200)]);
    expect(keys(stage, 'wait 150; rewind 50; wait 10')[0]).toMatchObject({
      holder: 0,
      x: 508,
      y: 596,
    });
  });
});
