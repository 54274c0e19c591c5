// Whether a stage can be cleared by luck: by random play, or by waiting within a trap.
import { TICKS_PER_SECOND } from '../../game/controls.ts';
import { toPx } from '../../game/geometry.ts';
import { DOWN, FAST, JUMP, LEFT, movesOf, REWIND, RIGHT, USE, WAIT } from '../moves.ts';
import type { Move } from '../moves.ts';
import { Random } from '../random.ts';
import type { Sandbox } from '../sandbox.ts';
import type { Task } from '../task.ts';
import type { Examiner } from './examiner.ts';
import type { Finding } from './finding.ts';

const RUNS = 100;
const RUN_TICKS = 60 * TICKS_PER_SECOND;
const CLEARS_ALLOWED = 2;
/** In ticks. A wait that outlasts the timeline is tried too. */
const IDLES = [10, 20, 40, 60, 90, 120, 180, 240, 360, 600];

export function* checkLuck(examiner: Examiner): Task<unknown, Finding[]> {
  const check = 'luck';
  const clears: string[] = [];
  for (let seed = 1; seed <= RUNS; seed++) {
    const moves = playAtRandom(examiner.sandbox, seed, RUN_TICKS);
    const clear = examiner.sandbox.world.state.cleared && examiner.clearWith(moves);
    if (clear) clears.push(clear);
    yield;
  }
  const params = { clears: clears.length, runs: RUNS, allowed: CLEARS_ALLOWED };
  const findings = yield* idleInTraps(examiner);
  if (clears.length > CLEARS_ALLOWED) {
    const script = examiner.confirmed(clears.reduce((a, b) => (b.length < a.length ? b : a)));
    findings.push({ check, outcome: 'failed', text: 'audit.luck.random', params, script });
  }
  if (findings.length > 0) return findings;
  return [{ check, outcome: 'passed', text: 'audit.luck.ok', params }];
}

function* idleInTraps(examiner: Examiner): Task<unknown, Finding[]> {
  const { traps, historyFrames } = examiner.stage;
  const findings: Finding[] = [];
  for (const [index, trap] of traps.entries()) {
    const moves = movesOf(trap.script);
    const tries = [...IDLES, historyFrames + 1].flatMap((ticks) =>
      Array.from({ length: moves.length + 1 }, (_, at) => ({ ticks, at })),
    );
    for (const { ticks, at } of tries) {
      const idled = [...moves.slice(0, at), { keys: WAIT, ticks }, ...moves.slice(at)];
      const clear = examiner.clearWith(idled);
      yield;
      if (clear === undefined) continue;
      const params = { trap: index + 1, ticks };
      const script = examiner.confirmed(clear);
      findings.push({ check: 'luck', outcome: 'failed', text: 'audit.luck.idle', params, script });
      break;
    }
  }
  return findings;
}

/** Plays from the start as a person might with no plan: mostly towards the exit. */
export function playAtRandom(sandbox: Sandbox, seed: number, ticks: number): Move[] {
  const random = new Random(seed);
  const moves: Move[] = [];
  sandbox.revert();
  for (let left = ticks; left > 0 && !sandbox.world.state.cleared;) {
    const move = {
      keys: randomKeys(sandbox, random),
      ticks: Math.min(left, 10 + random.below(60)),
    };
    sandbox.play(move);
    moves.push(move);
    left -= move.ticks;
  }
  return moves;
}

function randomKeys({ world, isHeld }: Sandbox, random: Random): number {
  if (isHeld || random.chance(0.15)) return random.chance(0.25) ? REWIND | FAST : REWIND;
  const [exit] = world.piecesOf('exit');
  const towards = exit.spec.rect.x < toPx(world.player.x) ? LEFT : RIGHT;
  const away = towards ^ (LEFT | RIGHT);
  const heading = random.pick([towards, towards, towards, towards, away, WAIT]);
  const press = random.chance(0.1) ? random.pick([USE, DOWN]) : WAIT;
  return heading | press | (random.chance(0.5) ? JUMP : WAIT);
}
