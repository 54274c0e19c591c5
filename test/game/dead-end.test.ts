import { describe, expect, it } from 'vitest';
import { ticksToDeadEnd } from '../../src/game/run.ts';
import { eventsIn, placeOf, play, replayOf } from './play.ts';

const CAUSES = {
  pit: 'the way back up',
  freight: 'the slab’s fall',
  beam: 'in the beam',
  'shut-out': 'the door has shut',
};

function causeOf({ deadEnd }) {
  if (typeof deadEnd !== 'object') return deadEnd;
  return Object.keys(CAUSES).find((cause) => deadEnd.text.en.includes(CAUSES[cause]));
}

const CRATE_ACROSS = 'left 35; right 185; left 70; left+jump 50; right 125; rewind 480; right 190';

describe('the pit of stage 2', () => {
  it('warns for the last 5 s, and then is named', () => {
    const replay = replayOf('2', 'right 100; wait 1400');
    let warned = 0;
    while (replay.next() && !replay.run.deadEnd)
      if (ticksToDeadEnd(replay.run) !== undefined) warned++;
    expect(causeOf(replay.run)).toBe('pit');
    expect(warned).toBe(300);
  });

  it.each(['right 100', 'right 30; right+jump 40'])(
    'after "%s" is named on the very tick that it is lost',
    (fall) => {
      const replay = replayOf('2', `${fall}; wait 1400`);
      while (replay.next() && !replay.run.deadEnd);
      const spent = replay.ticks - replayOf('2', fall).finish().ticks;
      const escapes = (wait) =>
        ['left', 'right'].some((way) => {
          const run = play('2', `${fall}; wait ${wait}; rewind+fast 400; ${way}+jump 60`);
          return placeOf(run).y <= 372;
        });
      expect([escapes(spent - 1), escapes(spent)]).toEqual([true, false]);
    },
  );

  it('stays lost through any rewind, and says so once', () => {
    const script = 'right 100; wait 1400; rewind+fast 500; wait 5';
    expect(causeOf(play('2', script))).toBe('pit');
    expect(eventsIn('2', script).filter((event) => event === 'dead-end')).toHaveLength(1);
  });

  it('is no danger to one who waits upstairs', () => {
    const run = play('2', 'wait 3000');
    expect([run.deadEnd, ticksToDeadEnd(run)]).toEqual([undefined, undefined]);
  });
});

it.each([
  ['r3', 'left 35; wait 1250', 'freight'],
  ['r3', 'left 35; wait 1100', undefined],
  ['r3', `${CRATE_ACROSS}; wait 1300`, undefined],
  ['r3', `${CRATE_ACROSS}; left 165; left+jump 60; wait 1300; right 170; wait 1300`, 'pit'],
  [
    'r8',
    'right 60; wait 15; left 40; rewind 80; right 110; wait 1168; rewind+fast 410; wait 20',
    'beam',
  ],
  ['r8', 'right 60; wait 15; left 40; rewind 80; right 150; wait 1300; rewind 5; wait 5', 'beam'],
  ['r8', 'right 60; wait 15; left 40', undefined],
  ['r11', 'right 60; wait 320', 'pit'],
  ['r12', 'right 150; wait 100', 'shut-out'],
  ['r12', 'right 100; rewind 60; wait 1', 'shut-out'],
  ['r12', 'right 100; rewind 60', undefined],
  // Stand in the inner doorway, shut it, and wait until that is the oldest frame.
  ['r1', 'right 65; wait 600; left 110; left+jump 60; wait 700; rewind+fast 401', 'trapped'],
] as const)('on %s, "%s" ends in: %s', (id, script, cause) => {
  expect(causeOf(play(id, script))).toBe(cause);
});
