import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_CONTROLS, withoutPresses, type Controls } from '../../src/game/controls.ts';
import { KINDS } from '../../src/game/mechanics/index.ts';
import { Run, tick } from '../../src/game/run.ts';
import * as saves from '../../src/game/save.ts';
import { parseScript } from '../../src/game/script.ts';
import { Attempt, step } from '../../src/game/step.ts';
import { World } from '../../src/game/world.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { hasher, hexOf, randomScript } from './play.ts';
import { randomStageFile } from './random-stage.ts';

function controlsOf(script: string): Controls[] {
  return parseScript(script).flatMap((line) =>
    line.kind === 'hold'
      ? [line.controls, ...Array(line.ticks - 1).fill(withoutPresses(line.controls))]
      : [],
  );
}

/** Plays a script and rewinds all that is left, and gives the first rule that was broken. */
function firstBreach(file, script: string, seen: Set<string>) {
  const run = new Run(stageOf(file), hasher);
  const { world, past } = run;
  const recorded = [hexOf(run)];
  const slots = [...world.state.slots, ...world.fixed.slots];
  const hasPin = world.piecesOf('pin').length > 0;
  let breach: string | undefined;

  // A pin changes a frame once it is restored, so each is compared before that.
  const rewind = past.rewind.bind(past);
  past.rewind = () => {
    rewind();
    if (hexOf(run) !== recorded[past.trail.now]) breach ??= 'a frame came back different';
  };
  const toTheStart = Array(400).fill({ ...NO_CONTROLS, rewind: true, fast: true });
  for (const controls of [...controlsOf(script), ...toTheStart]) {
    const frame = past.trail.now;
    for (const event of tick(run, controls)) seen.add(event);
    if (past.trail.now > frame) recorded[past.trail.now] = hexOf(run);
    if (run.rewindSpeed > 0 && !hasPin && hexOf(run) !== recorded[past.trail.now]) {
      breach ??= 'something pale acted in a rewind';
    }
    if (!world.isRewinding && world.isPlayerInSolid() && !run.hold) {
      breach ??= 'the runner is in a solid with no message';
    }
    const wrong = slots.find(({ state, name, min, max }) => {
      return !Number.isInteger(state[name]) || state[name] < min || state[name] > max;
    });
    if (wrong) breach ??= `${wrong.name} is ${wrong.state[wrong.name]}`;
  }
  return breach;
}

it('any stage that loads plays at random with no exception, and rewinds exactly', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(randomStageFile, randomScript, (file, script) => {
      for (const { kind } of file.pieces) seen.add(kind);
      expect(firstBreach(file, script, seen)).toBeUndefined();
    }),
    { seed: 65, numRuns: Number(process.env.RUNS ?? 150), endOnFailure: true },
  );
  // The stages are no test of a piece that never does anything in them.
  const events = [
    'stomp',
    'unlock',
    'pin',
    'fork',
    'echo-lost',
    'hop',
    'apply',
    'crate',
    'slab',
    'mover',
    'oracle',
  ];
  expect([...KINDS, ...events].filter((name) => !seen.has(name))).toEqual([]);
});

describe('saving both layers, playing on, loading and playing again', () => {
  function staysInStep(file, script: string, loadFixed: typeof saves.loadFixed) {
    const stage = stageOf(file);
    const world = new World(stage);
    const recordedNow = () => {
      const numbers = new Int32Array(saves.recordedLength(world));
      saves.saveRecorded(world, numbers, 0);
      return numbers;
    };
    const fixedNow = () => {
      const numbers = new Int32Array(saves.fixedLength(world));
      saves.saveFixed(world, numbers, 0);
      return numbers;
    };
    let frames = [recordedNow()];
    const attempt = new Attempt(world, {
      get frames() {
        return frames.length - 1;
      },
      record() {
        if (frames.push(recordedNow()) > stage.historyFrames + 1) frames.shift();
      },
      rewind() {
        frames.pop();
        saves.loadRecorded(world, frames[frames.length - 1], 0);
      },
    });
    const everything = () =>
      JSON.stringify([world.player, world.pieces.map(({ state }) => state), attempt.hold]);

    // The run that never rolls back is the measure of the one that always does.
    const straight = new Run(stage, hasher);
    const controls = controlsOf(script);
    for (let start = 0; start < controls.length; start += 37) {
      const stretch = controls.slice(start, start + 37);
      const saved = { recorded: recordedNow(), fixed: fixedNow(), frames: [...frames] };
      for (const each of stretch.toReversed()) step(attempt, each);
      saves.loadRecorded(world, saved.recorded, 0);
      loadFixed(world, saved.fixed, 0);
      frames = saved.frames;
      for (const each of stretch) {
        step(attempt, each);
        tick(straight, each);
      }
      const { player, pieces } = straight.world;
      // A tape's number depends on which tapes were stored before it.
      const untaped = (text: string) => text.replace(/"tape":\d+/g, '');
      const expected = JSON.stringify([player, pieces.map(({ state }) => state), straight.hold]);
      if (untaped(everything()) !== untaped(expected)) return false;
    }
    return true;
  }

  const check = (loadFixed: typeof saves.loadFixed) =>
    fc.check(
      fc.property(randomStageFile, randomScript, (file, script) =>
        staysInStep(file, script, loadFixed),
      ),
      { seed: 65, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true },
    );

  it('gives what playing once does', () => {
    expect(check(saves.loadFixed).counterexample).toBeNull();
  });

  it('which a load that forgets the fixed layer would not', () => {
    expect(check(() => {}).failed).toBe(true);
  });
});
