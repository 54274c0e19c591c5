import { isPromotable } from '../rust/constants.ts';
import { type Definition, descendantsOf, type Node } from '../rust/program.ts';
import { Machine } from '../rust/run/evaluator.ts';
import type { Halt } from '../rust/run/halt.ts';
import type { Value } from '../rust/run/values.ts';
import { integerKind } from '../rust/types/integers.ts';
import { isInteger, nameOf } from '../rust/types/type.ts';
import type { TerminalId } from './puzzles.ts';
import { type Clues, TRIALS } from './trials.ts';

const MOST_CLUES = 200;
const PROBES = 4;
const PROBE_STEPS = 10_000;

const isSize = ({ type }: Node): boolean => nameOf(type) === 'usize';
const wholeOf = (value: Value): Value =>
  typeof value === 'number' && Number.isFinite(value) ? BigInt(Math.trunc(value)) : value;

/** The lengths that matter to a node: a constant `usize`, a cast's maximum, or a format's precision. */
function sizesIn(node: Node): (Value | Halt)[] {
  if (isSize(node) && isPromotable(node)) return [new Machine().run(node)];
  if (node.kind === 'cast' && isSize(node.operand) && isInteger(node.type))
    return [integerKind(node.type).max];
  const pieces = node.kind === 'format' ? node.pieces : [];
  return pieces.flatMap((it) => (typeof it === 'string' ? [] : BigInt(it.spec.precision ?? 0)));
}

/** The values that the program states, and those it compares with on the first few inputs. */
export function gatherClues(id: TerminalId, definitions: Definition[]): Clues {
  const found = new Set<Value>();
  const note = (seen: Value): void => {
    const value = wholeOf(seen);
    const isClue = typeof value === 'bigint' || (typeof value === 'string' && value.length < 100);
    if (isClue && found.size < MOST_CLUES) found.add(value);
  };
  const nodes = definitions.flatMap(({ body }) => (body ? descendantsOf(body) : []));
  const sizes = nodes.flatMap(sizesIn).filter((it) => typeof it === 'bigint');
  for (const node of nodes) if (node.kind === 'literal') note(node.value);
  sizes.forEach(note);
  for (const { args } of TRIALS[id]({ numbers: [], sizes: [], texts: [] }).slice(0, PROBES)) {
    const machine = new Machine(PROBE_STEPS);
    machine.onCompare = note;
    machine.run(definitions[0], args);
  }
  const values = [...found];
  return {
    numbers: values.filter((it) => typeof it === 'bigint'),
    sizes,
    texts: values.filter((it) => typeof it === 'string'),
  };
}
