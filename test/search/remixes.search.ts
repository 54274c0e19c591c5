import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { rect, type Rect } from '../../src/game/geometry.ts';
import type { Layout } from '../../src/game/world.ts';
import { STAGES, type StageId } from '../../src/stages/index.ts';
import { play } from '../game/play.ts';
import { canClearGoingForward, without, type Granularity } from './forward-search.ts';

// Run by Node itself: under Vitest's module loader the same searches take three times as long.

const FINE = { ticks: 4, px: 5 };
/** For the stages where a clock, a crate or a plate multiplies the states. */
const COARSE = { ticks: 8, px: 10 };

const removing = (kind: string) => (stage: Layout) =>
  without(stage, (piece) => piece.kind === kind);
const adding =
  (...solids: Rect[]) =>
  (stage: Layout) => ({ ...stage, solids: [...stage.solids, ...solids] });
const changing = (change) => (stage: Layout) => ({
  ...stage,
  pieces: stage.pieces.map((piece) => ({ ...piece, ...change(piece) })),
});

/** For each remix: how finely it is searched, and the same stage with its obstacle gone. */
const SEARCHES: Partial<Record<StageId, [Granularity, string, (stage: Layout) => Layout]>> = {
  r1: [FINE, 'no doors', removing('door')],
  r2: [COARSE, 'the shutters in phase', changing(() => ({ phase: 0 }))],
  r3: [{ ticks: 10, px: 20 }, 'a step at the wall', adding(rect(1000, 340, 60, 60))],
  r4: [FINE, 'the middle lamp dark', changing(() => ({ startsOn: false }))],
  r5: [FINE, 'every platform solid', changing(() => ({ startsSolid: true }))],
  r6: [
    FINE,
    'a wire that copies nothing',
    changing(({ kind }) => kind === 'tripwire' && { input: undefined }),
  ],
  r7: [FINE, 'a stone in the gap', adding(rect(640, 572, 60, 48))],
  r8: [FINE, 'no beam', removing('beam')],
  r9: [
    FINE,
    'stones in the gap',
    adding(rect(450, 572, 60, 48), rect(640, 522, 60, 48), rect(820, 480, 60, 48)),
  ],
  r10: [FINE, 'no door', removing('door')],
  r11: [COARSE, 'steps out of the pit', adding(rect(620, 560, 40, 20), rect(520, 480, 40, 20))],
  r12: [FINE, 'a crystal that forces nothing', changing(() => ({ forcesRewind: false }))],
};

for (const stage of STAGES.filter(({ chapter }) => chapter !== 'main')) {
  const [granularity, change, ease] = SEARCHES[stage.id]!;

  void it(`${stage.id} has no forward-only clear, with inputs held ${granularity.ticks} ticks on a ${granularity.px} px grid`, () => {
    assert.equal(canClearGoingForward(stage, granularity), false);
  });

  void it(`${stage.id} has one with ${change}`, () => {
    assert.equal(canClearGoingForward(ease(stage), granularity), true);
  });
}

void describe('r12, whose rewind needs no key', () => {
  const touchAfter = (ticks: number) => play('r12', `right 100; wait ${ticks}; right 60; wait 200`);

  void it('dead-ends on every touch made while the crossing is still on the timeline', () => {
    // The door shuts 79 ticks in, and the touch comes some 50 ticks of running after that.
    const waits = Array.from({ length: 420 }, (_, ticks) => ticks + 1);
    assert.deepEqual(
      waits.filter((ticks) => touchAfter(ticks).deadEnd !== 'shut-out'),
      [],
    );
    assert.equal(touchAfter(440).deadEnd, undefined);
  });

  void it('has no forward-only clear from that dead end, and has one after a patient touch', () => {
    assert.equal(canClearGoingForward(touchAfter(100).world, FINE), false);
    assert.equal(canClearGoingForward(touchAfter(500).world, FINE), true);
  });
});
