// The checks that play the file's own scripts, and the clears that were found.
import { ScriptError } from '../../game/script.ts';
import { lineOf, movesOf, scriptOf, WAIT, type Move } from '../moves.ts';
import { replayOf } from '../referee.ts';
import type { Task } from '../task.ts';
import type { Examiner } from './examiner.ts';
import type { Finding } from './finding.ts';

/** In ticks: how far off a player's timing may be. */
const SLACK = 3;

export function* checkSolution(examiner: Examiner): Task<unknown, Finding[]> {
  const check = 'solution';
  const { solution } = examiner.stage;
  if (solution === undefined) return [{ check, outcome: 'failed', text: 'audit.solution.none' }];
  const moves = movesOf(solution);
  const clear = examiner.clearWith(moves);
  if (clear === undefined) {
    return [{ check, outcome: 'failed', text: 'audit.solution.fails', script: solution }];
  }
  examiner.confirmed(clear);

  const findings: Finding[] = [];
  for (const { edited, text, params } of slipsOf(moves)) {
    const script = scriptOf(edited);
    if (!examiner.clearWith(edited))
      findings.push({ check, outcome: 'failed', text, params, script });
    yield;
  }
  if (findings.length > 0) return findings;
  return [{ check, outcome: 'passed', text: 'audit.solution.ok', params: { slack: SLACK } }];
}

type Slip = Pick<Finding, 'text' | 'params'> & { edited: Move[] };

function* slipsOf(moves: readonly Move[]): Iterable<Slip> {
  const late = [{ keys: WAIT, ticks: SLACK }, ...moves];
  yield { edited: late, text: 'audit.solution.late', params: { slack: SLACK } };
  for (const [index, move] of moves.entries()) {
    if (move.answer !== undefined) continue;
    for (const ticks of [move.ticks + SLACK, Math.max(1, move.ticks - SLACK)]) {
      const edited = moves.map((other, at) => (at === index ? { ...move, ticks } : other));
      const params = { step: index + 1, line: lineOf(move), ticks };
      yield { edited, text: 'audit.solution.tight', params };
    }
  }
}

export function* checkTraps({ stage, referee }: Examiner): Task<unknown, Finding[]> {
  const check = 'traps';
  if (stage.traps.length === 0) return [{ check, outcome: 'skipped', text: 'audit.traps.none' }];
  const findings: Finding[] = [];
  for (const [index, { script, ends }] of stage.traps.entries()) {
    const failed = { check, outcome: 'failed', params: { trap: index + 1 }, script } as const;
    try {
      const { run } = replayOf(stage, script, referee, [ends]).finish();
      if (run.world.state.cleared) findings.push({ ...failed, text: 'audit.traps.clears' });
      else if (!run.holds(ends)) findings.push({ ...failed, text: 'audit.traps.ends' });
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      findings.push({ ...failed, text: 'audit.traps.noTerminal' });
    }
    yield;
  }
  return findings.length > 0 ? findings : [{ check, outcome: 'passed', text: 'audit.traps.ok' }];
}

export function* checkDeadEnds({ stage, referee, clears }: Examiner): Task<unknown, Finding[]> {
  const check = 'deadEnds';
  if (clears.size === 0) return [{ check, outcome: 'skipped', text: 'audit.deadEnds.none' }];
  for (const script of clears) {
    const replay = replayOf(stage, script, referee);
    for (let events = replay.next(); events; events = replay.next()) {
      if (!events.includes('dead-end')) continue;
      const params = { tick: replay.ticks };
      return [{ check, outcome: 'failed', text: 'audit.deadEnds.false', params, script }];
    }
    yield;
  }
  return [{ check, outcome: 'passed', text: 'audit.deadEnds.ok', params: { clears: clears.size } }];
}
