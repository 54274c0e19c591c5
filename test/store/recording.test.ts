import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_CONTROLS } from '../../src/game/controls.ts';
import { Replay } from '../../src/game/replay.ts';
import { ScriptWriter } from '../../src/game/script-writer.ts';
import { parseScript, SCRIPT_LIMITS } from '../../src/game/script.ts';
import { stageById } from '../../src/stages/index.ts';
import { scriptOfAttempt } from '../../src/store/attempts.ts';
import { pause, resume, watchSolution } from '../../src/store/screens.ts';
import { checkAnswer } from '../../src/store/terminal-work.ts';
import { traceOf } from '../../src/store/trace.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { onOneLine } from '../../src/terminals/one-line.ts';
import { PUZZLES } from '../../src/terminals/puzzles.ts';
import { hasher, hexOf, randomScript } from '../game/play.ts';
import { headlessGame } from './harness.ts';

const wholeOf = (run) => [hexOf(run), run.world.fixed, run.past.history.stats()];

function replayed({ stage, run }) {
  const steps = parseScript(scriptOfAttempt(run).text()!);
  return wholeOf(new Replay(stage, steps, hasher, JUDGE).finish().run);
}

describe('an attempt’s script', () => {
  it('has a line for each change of the controls, and for each new press', () => {
    const { play, state } = headlessGame('1');
    play('right 5; right 5; right+jump 3; right+jump 4; wait 2; rewind 6');
    expect(scriptOfAttempt(state().run).text()).toBe(
      'right 10\nright+jump 3\nright+jump 4\nwait 2\nrewind 6\n',
    );
  });

  it('replays any play exactly', () => {
    const replays = fc.property(fc.constantFrom('2', 'r5', 'r7'), randomScript, (id, script) => {
      const { play, state } = headlessGame(id);
      play(script);
      expect(replayed(state())).toEqual(wholeOf(state().run));
    });
    fc.assert(replays, { seed: 14, numRuns: 12 });
  });

  it('begins again at a reset', () => {
    const { play, tap, state } = headlessGame('1');
    play('right 30');
    tap('Backspace');
    play('left 4');
    expect(scriptOfAttempt(state().run).text()).toBe('left 4\n');
  });

  it('goes on after an undone reset, and after a watched solution', () => {
    const { game, play, tap, ticks, state } = headlessGame('1');
    play('right 30');
    tap('Backspace');
    play('wait 10');
    tap('KeyR');
    play('right+jump 20');
    watchSolution(game);
    ticks(50);
    pause(game);
    resume(game);
    play('rewind 9');
    expect(scriptOfAttempt(state().run).text()).toBe('right 30\nright+jump 20\nrewind 9\n');
    expect(replayed(state())).toEqual(wholeOf(state().run));
  });

  it('holds the accepted answers, however they were laid out', () => {
    const { game, play, state } = headlessGame('4');
    for (const part of stageById('4').solution!.split(/^(answer .*)$/m)) {
      if (!part.startsWith('answer')) play(part);
      else
        for (const body of ['oops', `// mine\r\n${part.slice(7)} // done\n`])
          checkAnswer(game, body);
    }
    expect(state().progress.bests['4'].script.match(/^answer/gm)).toHaveLength(3);
    expect(state().status.cleared).toBe(true);
    expect(replayed(state())).toEqual(wholeOf(state().run));
  });

  it('is given up once it is longer than a script may be', () => {
    const writer = new ScriptWriter();
    for (let tick = 0; tick < SCRIPT_LIMITS.ticks; tick++) writer.tick(NO_CONTROLS);
    expect(writer.text()).toBe('wait 1000000\n');
    writer.tick(NO_CONTROLS);
    expect(writer.text()).toBeUndefined();
  });
});

it.each([
  ['let a = 1; // one\n  /* two\n */ a', 'let a = 1; a'],
  ['"// kept"', '"// kept"'],
  ['"a\n\\"b\\\n   c"', '"a\\n\\"bc"'],
  ['r#"a\\\n"b"#', '"a\\\\\\n\\"b"'],
  ['/// doc\nlet a = &&b;', 'let a = &&b;'],
])('puts %j on one line', (body, line) => {
  expect(onOneLine(PUZZLES.ownership, body)).toBe(line);
});

describe('a best run’s trace', () => {
  const stage = stageById('1');
  function traced(best) {
    const slices = traceOf(stage, best, hasher);
    for (let count = 1; ; count++) {
      const { done, value } = slices.next();
      if (done) return value && { ...value, count };
    }
  }
  function bestAfter(opening) {
    const { play, state } = headlessGame('1');
    play(`${opening}\n${stage.solution}`);
    return state().progress.bests['1'];
  }

  it('counts the rewinds, and shows them after the crystal', () => {
    const { rewinds, bars, crystal } = traced(bestAfter('wait 1'))!;
    expect(rewinds).toBe(1);
    expect(bars.findIndex(({ isRewind }) => isRewind)).toBeGreaterThanOrEqual(crystal!);
    expect(bars.filter(({ bytes }) => bytes > 0).length).toBeGreaterThan(50);
    expect(traced(bestAfter('right 9; rewind 4; wait 1; rewind 20'))!.rewinds).toBe(3);
  });

  it('takes a long run in slices', () => {
    expect(traced(bestAfter('wait 4000'))!.count).toBe(3);
  });

  it('is nothing for a script that is faulty, does not clear, or takes another time', () => {
    const best = bestAfter('wait 1');
    const faults = [{ script: 'fly 3' }, { script: 'answer 1' }, { script: '' }, { ticks: 5 }];
    for (const fault of faults) expect(traced({ ...best, ...fault })).toBeUndefined();
  });
});
