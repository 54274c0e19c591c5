import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { World } from '../../src/game/world.ts';
import { joined, movesOf, scriptOf } from '../../src/solver/moves.ts';
import { Sandbox } from '../../src/solver/sandbox.ts';
import { stageById } from '../../src/stages/index.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { play } from '../game/play.ts';
import { MIXED } from './mixed.ts';

const KEYS = [
  'right',
  'right',
  'right+jump',
  'left',
  'left+jump',
  'wait',
  'use',
  'right+down',
  'rewind',
  'rewind+fast',
];
const scripts = fc
  .array(fc.tuple(fc.constantFrom(...KEYS), fc.integer({ min: 1, max: 90 })), {
    minLength: 15,
    maxLength: 30,
  })
  .map((lines) => lines.map((line) => line.join(' ')).join('\n'));
const stages = fc.constantFrom(
  ...Object.values(MIXED),
  ...['r3', 'r5', 'r9', 'r12'].map(stageById),
);

/** A tape's number depends on which others were made before it. */
const stateOf = ({ player, state, fixed }: World) => [
  player,
  [...state.slots, ...fixed.slots].map((slot) => (slot.isTape ? 0 : slot.state[slot.name])),
];

it('plays as the game does, even after straying down another branch', () => {
  const histories = fc.constantFrom(60, 1200);
  fc.assert(
    fc.property(
      stages,
      histories,
      scripts,
      scripts,
      scripts,
      (stage, historyFrames, first, stray, second) => {
        const course = { ...stage, historyFrames };
        const sandbox = new Sandbox(course, JUDGE);
        const playAll = (script: string) => movesOf(script).forEach((move) => sandbox.play(move));
        playAll(first);
        fc.pre(!sandbox.world.state.cleared);
        const fork = sandbox.save();
        playAll(stray);
        sandbox.save();
        sandbox.load(fork);
        const clear = sandbox.clearWith(movesOf(second));

        const run = play(course, `${first}\n${clear ? scriptOf(clear) : second}`);
        expect(stateOf(sandbox.world)).toEqual(stateOf(run.world));
        expect(sandbox.tree.frames).toBe(run.past.frames);
      },
    ),
    { seed: 12, numRuns: 80 },
  );
});

it('joins lines only where no press would be lost', () => {
  const script = 'right+jump 5\nright 6\nright+jump 7\nwait 1\nanswer a\nwait 2\nwait 3';
  expect(scriptOf(joined(movesOf(script)))).toBe(
    'right+jump 11\nright+jump 7\nwait 1\nanswer a\nwait 5\n',
  );
});
