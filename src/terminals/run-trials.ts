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
import { type Clues, type Trial, TRIALS } from './trials.ts';
import { halted, noOpinion, type Verdict } from './verdict.ts';

const MOST_DOUBTS = 3;
const LONGEST_VALUE = 240;
/** A length of `i32::MAX` or more is a way to say that there is no limit. */
const NO_LIMIT = 2n ** 31n - 1n;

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
  return halted(actual, facts);
}

/** The length of a trial's text or list, if it has one. */
const lengthOf = ({ args: [input] }: Trial): number[] =>
  typeof input === 'string' || Array.isArray(input) ? [input.length] : [];

/** Gives no opinion if the answer mentions a length that no passed input exceeds: it may break there. */
function untriedLength({ sizes }: Clues, passed: Trial[]): Verdict | undefined {
  const lengths = passed.flatMap(lengthOf);
  const longest = Math.max(...lengths);
  const length = sizes.find((size) => lengths.length > 0 && size >= longest && size < NO_LIMIT);
  return length
    ? noOpinion({ key: 'judge.untriedLength', params: { length: Number(length) } })
    : undefined;
}

/** Runs a compiled answer, whose first definition is the puzzle's function, on every input. */
export function runTrials(id: TerminalId, definitions: Definition[]): Verdict {
  const [puzzle] = definitions;
  const clues = gatherClues(id, definitions);
  const trials = TRIALS[id](clues);
  const doubts: Verdict[] = [];
  const passed: Trial[] = [];
  let steps = 0;
  for (const trial of trials) {
    const machine = new Machine();
    const actual = machine.run(puzzle, trial.args);
    steps += machine.meter.spent;
    if (!(actual instanceof Halt) && compare(actual, trial.expected, new Meter()) === 0) {
      passed.push(trial);
    } else if (actual instanceof Halt && !actual.isCertain) {
      if (!trial.isOptional) doubts.push(failure(puzzle, trial, actual));
    } else if (trial.isOverlong) {
      doubts.push(noOpinion({ key: 'judge.onlyShort', params: { length: lengthOf(trial)[0] } }));
    } else {
      return failure(puzzle, trial, actual);
    }
    const isSpent = steps > LIMITS.totalSteps;
    if (isSpent && !trial.isOptional) doubts.push(failure(puzzle, trial, new Halt('tooSlow')));
    if (isSpent || doubts.length >= MOST_DOUBTS) break;
  }
  const message = { key: 'judge.correct', params: { count: passed.length } } as const;
  return (
    doubts.at(0) ?? untriedLength(clues, passed) ?? { verdict: 'correct', code: null, message }
  );
}
