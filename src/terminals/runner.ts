import { LIMITS } from '../rust/limits.ts';
import type { Definition } from '../rust/program.ts';
import { Machine } from '../rust/run/evaluator.ts';
import { debug } from '../rust/run/format.ts';
import { Halt } from '../rust/run/halt.ts';
import { Meter } from '../rust/run/meter.ts';
import { compare } from '../rust/run/operators.ts';
import type { Value } from '../rust/run/values.ts';
import { enumOf, nameOf, type Type } from '../rust/types/type.ts';
import { gatherClues } from './clues.ts';
import type { TerminalId } from './puzzles.ts';
import { type Trial, TRIALS } from './trials.ts';
import type { Verdict } from './verdict.ts';

const MOST_INCONCLUSIVE = 3;
const LONGEST_VALUE = 240;

function shown(value: Value, type: Type): string {
  const short =
    typeof value === 'string' ? Array.from(value).slice(0, LONGEST_VALUE).join('') : value;
  const text = (enumOf(type) ? `${nameOf(type)}::` : '') + debug(short, type, new Meter());
  return short === value ? text : `${text}…`;
}

function failure(
  { item, params, result }: Definition,
  { args, expected }: Trial,
  actual: Value | Halt,
): Verdict {
  const call = `${item.name.text}(${args.map((arg, index) => shown(arg, params[index].type)).join(', ')})`;
  const facts = { call, expected: shown(expected, result) };
  if (!(actual instanceof Halt)) {
    const message = {
      key: 'judge.wrongValue',
      params: { ...facts, actual: shown(actual, result) },
    } as const;
    return { verdict: 'wrong-result', code: null, message };
  }
  const { reason, span } = actual;
  const verdict = actual.isCertain ? 'wrong-result' : 'unsupported';
  const text = actual.message.slice(0, LONGEST_VALUE);
  return {
    verdict,
    code: null,
    message: { key: `judge.${reason}`, params: { ...facts, text } },
    span,
  };
}

/** Runs a compiled answer, whose first definition is the puzzle's function, on every input. */
export function runTrials(id: TerminalId, definitions: Definition[]): Verdict {
  const [puzzle] = definitions;
  const trials = TRIALS[id](gatherClues(id, definitions));
  const doubts: Verdict[] = [];
  let steps = 0;
  for (const trial of trials) {
    const machine = new Machine();
    const actual = machine.run(puzzle, trial.args);
    if (actual instanceof Halt || compare(actual, trial.expected, new Meter()) !== 0) {
      const verdict = failure(puzzle, trial, actual);
      if (verdict.verdict === 'wrong-result') return verdict;
      doubts.push(verdict);
    }
    steps += machine.meter.spent;
    if (steps > LIMITS.totalSteps) doubts.push(failure(puzzle, trial, new Halt('tooSlow')));
    if (steps > LIMITS.totalSteps || doubts.length >= MOST_INCONCLUSIVE) break;
  }
  const message = { key: 'judge.correct', params: { count: trials.length } } as const;
  return doubts.at(0) ?? { verdict: 'correct', code: null, message };
}
