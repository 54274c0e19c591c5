import { type Definition, descendantsOf } from '../rust/program.ts';
import { Machine } from '../rust/run/evaluator.ts';
import type { Value } from '../rust/run/values.ts';
import type { TerminalId } from './puzzles.ts';
import { type Clues, TRIALS } from './trials.ts';

const MOST_CLUES = 200;
const PROBES = 4;
const PROBE_STEPS = 10_000;

/** The literals of the program, and what it compares with when it runs on the first few inputs. */
export function gatherClues(id: TerminalId, definitions: Definition[]): Clues {
  const found = new Set<Value>();
  const note = (value: Value): void => {
    const isClue = typeof value === 'bigint' || (typeof value === 'string' && value.length < 100);
    if (isClue && found.size < MOST_CLUES) found.add(value);
  };
  for (const node of definitions.flatMap(({ body }) => (body ? descendantsOf(body) : []))) {
    if (node.kind === 'literal') note(node.value);
  }
  for (const { args } of TRIALS[id]({ numbers: [], texts: [] }).slice(0, PROBES)) {
    const machine = new Machine(PROBE_STEPS);
    machine.onCompare = note;
    machine.run(definitions[0], args);
  }
  const values = [...found];
  return {
    numbers: values.filter((it) => typeof it === 'bigint'),
    texts: values.filter((it) => typeof it === 'string'),
  };
}
