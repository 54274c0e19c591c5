import { expect, it } from 'vitest';
import { promptOf, ticksToDeadEnd } from '../../src/game/run.ts';
import { STAGES } from '../../src/stages/index.ts';
import { play, replayOf } from './play.ts';
import { stageWith } from './stage-kit.ts';

const isOffered = (run) => run.retries.shouldOfferReset(run);
const times = (count: number, script: string) => Array(count).fill(script).join('; ');
/** The stage states no dead end, as a player's own would not. */
const unstated = (id: string) => ({ ...STAGES.find((stage) => stage.id === id)!, deadEnds: [] });

it.each([
  [
    'r8',
    'right 20; right+jump 130; rewind 60; right 100; wait 1250',
    times(5, 'rewind 60; wait 40'),
  ],
  [
    'r2',
    'right 100; wait 140; rewind 60; wait 60; right 60; wait 1166',
    times(3, 'rewind+fast 420; wait 5'),
  ],
  ['2', 'right 100; wait 1170', times(3, 'rewind+fast 420; right+jump 60')],
])('on %s, failing again and again offers a reset', (id, start, tries) => {
  expect(isOffered(play(unstated(id), start))).toBe(false);
  expect(isOffered(play(unstated(id), `${start}; ${tries}`))).toBe(true);
});

it('offers one in a pit that holds no danger, and takes the offer down again', () => {
  const pit = stageWith([], {
    historyFrames: 120,
    solids: [
      [0, 300, 140, 420],
      [0, 620, 1280, 100],
    ],
    spawn: [100, 252],
  });
  const stuck = `right 30; wait 200; ${times(3, 'rewind 130; left+jump 60')}`;
  expect([isOffered(play(pit, stuck)), isOffered(play(pit, `${stuck}; wait 300`))]).toEqual([
    true,
    false,
  ]);
});

it('offers none for taps of rewind, or for ordinary tries at a jump', () => {
  expect(isOffered(play('r5', times(9, 'wait 5; rewind 5')))).toBe(false);
  expect(isOffered(play('r2', `wait 200; ${times(9, 'right 200; rewind 100')}; wait 1`))).toBe(
    false,
  );
});

it.each(STAGES)('offers none during the solution of $id', (stage) => {
  const replay = replayOf(stage, stage.solution ?? '');
  let offers = 0;
  while (replay.next()) offers += Number(isOffered(replay.run));
  expect(offers).toBe(0);
});

it.each([
  ['fell in and rewound without the crystal', 'right 100; wait 20; rewind 70; wait 1'],
  ['stands at the dead gate', 'right 55; right+jump 150'],
  ['stands below without the crystal', 'right 100; wait 20'],
])('stage 2 points a player who %s to the crystal', (_, script) => {
  const run = play('2', script);
  expect([promptOf(run)?.text['en'], ticksToDeadEnd(run)]).toEqual([
    expect.stringContaining('crystal'),
    undefined,
  ]);
});
