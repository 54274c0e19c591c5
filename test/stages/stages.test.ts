import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { Replay } from '../../src/game/replay.ts';
import { tick } from '../../src/game/run.ts';
import { parseScript, type Step } from '../../src/game/script.ts';
import { faultsOf } from '../../src/stages/check.ts';
import { STAGES } from '../../src/stages/index.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { hasher, placeOf, randomScript, replayOf } from '../game/play.ts';

const SLACK = 3;

describe.each(STAGES)('stage $id', (stage) => {
  const steps = parseScript(stage.solution);
  const clears = (script: Step[]) =>
    new Replay(stage, script, hasher, JUDGE).finish().run.world.state.cleared;

  it('is cleared by its solution, with the real judge, and never called lost on the way', () => {
    const replay = new Replay(stage, steps, hasher, JUDGE);
    while (replay.next()) expect(replay.run.deadEnd).toBeUndefined();
    expect(replay.run.world.state.cleared).toBe(true);
  });

  it('forgives three ticks either way on any line, and a late start', () => {
    const variants = steps.flatMap((step, index) =>
      step.kind === 'hold' && step.ticks > SLACK
        ? [-SLACK, SLACK].map((by) => steps.with(index, { ...step, ticks: step.ticks + by }))
        : [],
    );
    variants.push([...parseScript(`wait ${SLACK}`), ...steps]);
    expect(variants.filter((script) => !clears(script))).toEqual([]);
  });

  it('has a trap, which ends as the file says and does not clear', () => {
    const endings = stage.traps.map(({ script, ends }) => {
      const { run } = new Replay(stage, parseScript(script), hasher, JUDGE, [ends]).finish();
      return { ends: run.holds(ends), cleared: run.world.state.cleared };
    });
    expect(endings).not.toEqual([]);
    expect(endings).toEqual(endings.map(() => ({ ends: true, cleared: false })));
  });

  it('is a file with no fault, whose words are all in both languages', () => {
    expect(faultsOf(stage.file)).toEqual([]);
    expect(stage.hints).toHaveLength(2);
    const lines = [...stage.prompts, ...stage.deadEnds].map(({ text }) => text);
    const words = [stage.name, stage.message ?? {}, ...stage.hints, ...lines];
    expect(words.filter((text) => !text['en'] || !text['ja'])).toEqual([]);
  });

  it('never leaves the player in a wall without a message, wherever a rewind is let go', () => {
    const { ticks } = replayOf(stage, stage.solution).finish();
    const faults: string[] = [];
    // From the end, and from the middle, where the yellow pieces stand differently.
    for (const played of [ticks, Math.floor(ticks / 2)]) {
      const replay = replayOf(stage, stage.solution);
      while (replay.ticks < played) replay.next();
      const { run } = replay;
      while (run.past.history.frames > 0) {
        const frames = run.past.history.frames;
        tick(run, NO_CONTROLS);
        const explained = run.hold !== undefined || run.world.fixed.rewindForced;
        const moves = !run.world.isPlayerInSolid() && run.rewindSpeed === 0;
        if (!moves && !explained) faults.push(`frame ${frames}`);
        while (run.past.history.frames >= frames) tick(run, { ...NO_CONTROLS, rewind: true });
      }
    }
    expect(faults).toEqual([]);
  });

  it('keeps a masher inside the world and the history, at both ends of it', () => {
    const starts = fc.constantFrom('', 'wait 1250', stage.solution);
    fc.assert(
      fc.property(starts, randomScript, (start, script) => {
        const replay = replayOf(stage, `${start}\n${script}`);
        const { run } = replay;
        const faults: number[] = [];
        while (replay.next()) {
          const { x, y } = placeOf(run);
          const inside =
            x >= 0 &&
            x <= stage.size.width - 30 &&
            y >= 0 &&
            (y <= stage.size.height || run.hold === 'dead');
          if (!inside || run.past.trail.now - run.past.trail.oldest !== run.past.history.frames)
            faults.push(replay.ticks);
        }
        expect(faults).toEqual([]);
      }),
      { seed: 75, numRuns: 8 },
    );
  });
});
