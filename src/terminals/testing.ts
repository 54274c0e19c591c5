import { LIMITS } from '../rust/limits.ts';
import { type Definition, descendantsOf } from '../rust/program.ts';
import { Machine } from '../rust/run/evaluator.ts';
import { debug } from '../rust/run/format.ts';
import { compare } from '../rust/run/operators.ts';
import { Halt, type HaltReason, Meter, type Value } from '../rust/run/values.ts';
import { enumOf, nameOf, type Type } from '../rust/types/type.ts';
import type { TerminalId } from './puzzles.ts';
import { type Clues, type Trial, TRIALS } from './trials.ts';
import type { Verdict } from './verdict.ts';

/** These prove nothing: with more time or room, the answer might have come out right. */
const INCONCLUSIVE: HaltReason[] = ['tooSlow', 'tooManyCalls', 'tooBig', 'unsupported'];
const TOTAL_STEPS = 20 * LIMITS.steps;
const MOST_INCONCLUSIVE = 4;
const MOST_CLUES = 200;
const PROBES = 4;
const LONGEST_VALUE = 240;

/** The literals of the program, and what it compares with when it runs on the first few inputs. */
function gatherClues(id: TerminalId, definitions: Definition[]): Clues {
  const found = new Set<Value>();
  const note = (value: Value): void => {
    const isClue = typeof value === 'bigint' || (typeof value === 'string' && value.length < 100);
    if (isClue && found.size < MOST_CLUES) found.add(value);
  };
  for (const node of definitions.flatMap(({ body }) => (body ? descendantsOf(body) : []))) {
    if (node.kind === 'literal') note(node.value);
  }
  for (const { args } of TRIALS[id]({ numbers: [], texts: [] }).slice(0, PROBES)) {
    const machine = new Machine();
    machine.onCompare = note;
    machine.run(definitions[0], args);
  }
  const values = [...found];
  return {
    numbers: values.filter((it) => typeof it === 'bigint'),
    texts: values.filter((it) => typeof it === 'string'),
  };
}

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
  const verdict = INCONCLUSIVE.includes(reason) ? 'unsupported' : 'wrong-result';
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
    if (steps > TOTAL_STEPS) doubts.push(failure(puzzle, trial, new Halt('tooSlow')));
    if (steps > TOTAL_STEPS || doubts.length >= MOST_INCONCLUSIVE) break;
  }
  const message = { key: 'judge.correct', params: { count: trials.length } } as const;
  return doubts.at(0) ?? { verdict: 'correct', code: null, message };
}
