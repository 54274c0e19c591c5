import fc from 'fast-check';
import type { Course } from '../../src/game/course.ts';
import { toPx } from '../../src/game/geometry.ts';
import { Replay } from '../../src/game/replay.ts';
import type { Run } from '../../src/game/run.ts';
import { parseScript } from '../../src/game/script.ts';
import { stageById } from '../../src/stages/index.ts';
import { loadHasher } from '../../src/timeline/hasher.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';

export const hasher = await loadHasher();

/** Takes any answer to a puzzle but `no`. A function gets its real table. */
export const lenient = { ...JUDGE, accepts: (_, body: string) => body !== 'no' };

/** `; ` stands for a new line. */
export function replayOf(stage: string | Course, script: string) {
  const course = typeof stage === 'string' ? stageById(stage) : stage;
  const steps = parseScript(script.replaceAll('; ', '\n'));
  return new Replay(course, steps, hasher, lenient);
}

export function play(stage: string | Course, script: string) {
  return replayOf(stage, script).finish().run;
}

export function eventsIn(stage: string | Course, script: string) {
  const replay = replayOf(stage, script);
  const seen: string[] = [];
  for (let events = replay.next(); events; events = replay.next()) seen.push(...events);
  return seen;
}

export function placeOf({ world }: Run) {
  return { x: toPx(world.player.x), y: toPx(world.player.y) };
}

export function hexOf(run: Run) {
  return Buffer.from(run.past.codec.encodeSnapshot()).toString('hex');
}

const HOLDS = [
  'right',
  'right+jump',
  'right',
  'left',
  'left+jump',
  'jump',
  'wait',
  'left+right',
  'down',
  'left+use',
  'right+down',
];
const REWINDS = ['rewind', 'rewind+fast', 'rewind+jump+right'];

export const randomScript = fc
  .array(fc.tuple(fc.constantFrom(...HOLDS, ...REWINDS), fc.integer({ min: 1, max: 70 })), {
    minLength: 30,
    maxLength: 70,
  })
  .map((lines) => lines.map((line) => line.join(' ')).join('\n'));
