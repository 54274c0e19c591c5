import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { gateOf, isCrystalLit } from '../../src/game/facts.ts';
import { isHistoryDamage, tick } from '../../src/game/run.ts';
import { STAGES } from '../../src/stages/index.ts';
import { damageNewestBlob } from '../timeline/damage.ts';
import { eventsIn, hexOf, placeOf, play, randomScript, replayOf } from './play.ts';

const TO_CRYSTAL = 'right 70; right+jump 90; wait 20';

/** Plays a script, then rewinds all the way, and lists the frames that came back different. */
function wrongFrames(replay) {
  const { run } = replay;
  const seen = [hexOf(run)];
  const wrong: number[] = [];
  const compare = () => seen[run.past.trail.now] === hexOf(run) || wrong.push(run.past.trail.now);
  // A pin changes a frame once it is restored, so each is also compared before that.
  const rewind = run.past.rewind.bind(run.past);
  run.past.rewind = () => {
    rewind();
    compare();
  };
  const hasPin = run.world.piecesOf('pin').length > 0;
  for (let last = 0; replay.next(); last = run.past.trail.now) {
    if (run.past.trail.now > last) seen[run.past.trail.now] = hexOf(run);
    // An answer changes the present and takes no tick, so only rewinding ticks can be compared.
    else if (run.rewindSpeed > 0 && replay.step.kind === 'hold' && !hasPin) compare();
  }
  while (run.past.history.frames > 0) {
    tick(run, { ...NO_CONTROLS, rewind: true });
    if (!hasPin) compare();
  }
  return wrong;
}

describe('every frame rewinds to exactly the bytes that it had', () => {
  it.each(STAGES)('on stage $id, in its solution and under random play', (stage) => {
    expect(wrongFrames(replayOf(stage, stage.solution))).toEqual([]);
    fc.assert(
      fc.property(randomScript, (script) => wrongFrames(replayOf(stage, script)).length === 0),
      { seed: 34, numRuns: 6 },
    );
  });

  it('which a codec that forgets a field would fail', () => {
    const replay = replayOf('1', 'right 30; left 30');
    const { world } = replay.run;
    const { codec } = replay.run.past;
    const restore = codec.restoreSnapshot.bind(codec);
    codec.restoreSnapshot = (bytes) => {
      restore(bytes);
      world.player.facing = 1;
    };
    expect(wrongFrames(replay)).not.toEqual([]);
  });
});

describe('rewinding', () => {
  it('goes back one frame a tick, or three when fast', () => {
    const run = play('1', `${TO_CRYSTAL}; rewind 75; rewind+fast 20`);
    expect(run.past.history.frames).toBe(45);
    expect(placeOf(run).x).toBeCloseTo(260.33);
  });

  it('reaches back 1,200 frames and then holds still', () => {
    const run = play('1', 'right 30; wait 1200; rewind+fast 500');
    expect(run.world.fixed.framesRewound).toBe(1200);
    expect(hexOf(run)).toBe(hexOf(play('1', 'right 30')));
    expect(run.hold).toBe('oldest');
  });

  it('discards the future on letting go', () => {
    expect(hexOf(play('1', 'right 40; rewind 30; left 5'))).toBe(
      hexOf(play('1', 'right 10; left 5')),
    );
  });

  it('reports no jump or landing again as it passes over them', () => {
    expect(eventsIn('1', 'jump 60; rewind 60')).toEqual(['jump', 'land']);
  });

  it('stops at a damaged frame, with the state as it was', () => {
    const run = play('1', 'right 30');
    const before = hexOf(run);
    damageNewestBlob(run.past.history);
    expect(() => tick(run, { ...NO_CONTROLS, rewind: true })).toThrow(
      expect.toSatisfy(isHistoryDamage),
    );
    expect(hexOf(run)).toBe(before);
  });
});

describe('the crystal and the gate', () => {
  const gateAfter = (script) => gateOf(play('1', script).world);

  it('keeps the crystal lit when the touch is erased', () => {
    expect(isCrystalLit(play('1', `${TO_CRYSTAL}; rewind 180`).world)).toBe(true);
  });

  it('does not charge while the crystal is dark', () => {
    expect(gateAfter('wait 100; rewind 100')).toEqual({ charge: 0, open: false });
  });

  it('latches at 75 frames, at either speed, and for good', () => {
    expect(gateAfter(`${TO_CRYSTAL}; rewind 74`)).toEqual({ charge: 74, open: false });
    expect(gateAfter(`${TO_CRYSTAL}; rewind+fast 25; wait 500`)).toEqual({
      charge: 75,
      open: true,
    });
  });

  it('drains by one every second forward tick', () => {
    expect(gateAfter(`${TO_CRYSTAL}; rewind 40; wait 20`).charge).toBe(30);
  });

  it('gains nothing at the oldest frame', () => {
    const stage = { ...STAGES[0], historyFrames: 50 };
    expect(gateOf(play(stage, `${TO_CRYSTAL}; rewind 200`).world).charge).toBe(50);
  });

  it('is solid until it latches', () => {
    expect(placeOf(play('1', `${TO_CRYSTAL}; rewind 74; right 50; right+jump 200`)).x).toBe(760);
  });
});

describe('a clear', () => {
  const { solution } = STAGES[0];

  it('stops the recording and the clock', () => {
    const [soon, later] = [play('1', solution), play('1', `${solution}left 100`)];
    expect(later.past.history.frames).toBe(soon.past.history.frames);
    expect(later.world.fixed.ticksPlayed).toBe(soon.world.fixed.ticksPlayed);
  });

  it('is undone by a rewind', () => {
    expect(play('1', `${solution}rewind 1`).world.state.cleared).toBe(false);
  });

  it('goes, with both layers and the history, on a reset', () => {
    const run = play('1', `${solution}reset`);
    expect(run.world.fixed).toEqual(play('1', '').world.fixed);
    expect([run.past.history.frames, run.world.state.cleared]).toEqual([0, false]);
  });
});
