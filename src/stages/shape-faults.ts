import { safeParse, type GenericIssue } from 'valibot';
import type { Path } from '../game/logic.ts';
import { KINDS } from '../game/mechanics/index.ts';
import { quote, suggest, type Fault } from './fault.ts';
import { LIMITS } from './limits.ts';
import { STAGE_FILE } from './schema.ts';

/** By key. Any other list of a fixed length is a rectangle. */
const TUPLE_FORMS = new Map<unknown, string>([
  ['spawn', '[x, y]'],
  ['size', '[width, height]'],
  ['differ', '[…, …]'],
]);

/** Where a file departs from the schema. */
export function shapeFaults(data: unknown): Fault[] {
  // Some values fail several checks, and a short rectangle fails once for each number that it lacks.
  return (safeParse(STAGE_FILE, data).issues ?? []).slice(0, 5 * LIMITS.faults).map(faultOf);
}

function tupleFault(path: Path): Fault {
  const form = TUPLE_FORMS.get(path.at(-1)) ?? '[x, y, width, height]';
  return { path, problem: 'fault.tuple', params: { form } };
}

function faultOf(issue: GenericIssue): Fault {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const key = path.at(-1);
  const parent = path.slice(0, -1);
  const found = quote(issue.input);
  const limit = Number(issue.requirement);

  if (issue.input === undefined) {
    if (typeof key === 'string') return { path: parent, problem: 'fault.missing', params: { key } };
    return tupleFault(parent);
  }
  switch (issue.type) {
    case 'never': {
      const known = issue.message.split(' ');
      const params = { key: quote(key), known: known.join(', ') };
      const suggestion = suggest(key, known);
      return { path, problem: suggestion ? 'fault.key' : 'fault.keyAmong', params, suggestion };
    }
    case 'variant':
      if (key !== 'kind') return { path, problem: 'fault.object', params: { found } };
      return choiceFault(path, issue.input, KINDS);
    case 'picklist':
      return choiceFault(path, issue.input, issue.expected?.match(/(?<=")[\w-]+(?=")/g) ?? []);
    case 'literal':
      return { path, problem: 'fault.literal', params: { found, wanted: String(issue.expected) } };
    case 'strict_tuple':
      return tupleFault(issue.expected === 'never' ? parent : path);
    case 'custom':
      return {
        path,
        problem: 'fault.condition',
        params: { known: issue.message.replaceAll(' ', ', ') },
      };
    case 'min_value':
      return { path, problem: 'fault.atLeast', params: { found, limit } };
    case 'max_value':
      return { path, problem: 'fault.atMost', params: { found, limit } };
    case 'min_length':
      return { path, problem: 'fault.empty' };
    case 'max_length': {
      const problem = Array.isArray(issue.input) ? 'fault.tooMany' : 'fault.tooLong';
      return { path, problem, params: { count: issue.received, limit } };
    }
    case 'regex':
      return { path, problem: 'fault.controlCharacter' };
    case 'integer':
    case 'number':
      return { path, problem: 'fault.number', params: { found } };
    case 'string':
    case 'boolean':
    case 'array':
      return { path, problem: `fault.${issue.type}`, params: { found } };
    default:
      return { path, problem: 'fault.object', params: { found } };
  }
}

function choiceFault(path: Path, value: unknown, choices: readonly string[]): Fault {
  const suggestion = suggest(value, choices);
  const params = { found: quote(value), known: choices.join(', ') };
  if (path.at(-1) === 'layer') return { path, problem: 'fault.layer', params, suggestion };
  return { path, problem: suggestion ? 'fault.choice' : 'fault.choiceAmong', params, suggestion };
}
