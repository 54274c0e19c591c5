import { quote, type Fault } from './fault.ts';
import { functionFaults } from './function-faults.ts';
import { layoutFaults } from './layout-faults.ts';
import { LIMITS } from './limits.ts';
import { outlineOf } from './outline.ts';
import { referenceFaults } from './reference-faults.ts';
import { FORMAT } from './schema.ts';
import { emptyTrapFaults, scriptFaults } from './script-faults.ts';
import { shapeFaults } from './shape-faults.ts';
import { stageOf } from './stage.ts';

/** Every fault of a stage file that is already parsed. With none, it never throws in play. */
export function faultsOf(data: unknown): Fault[] {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    return [{ path: [], problem: 'fault.object', params: { found: quote(data) } }];
  }
  const fatal = [...fatalFaultsOf(data)];
  if (fatal.length > 0) return fatal;

  const faults = firstOfEachValue(faultsIn(data));
  return faults.length > 0 ? faults : [...emptyTrapFaults(stageOf(data))];
}

function* faultsIn(data: object): Generator<Fault> {
  const shape = shapeFaults(data);
  const misspelt = shape.filter(({ problem, suggestion }) => problem === 'fault.key' && suggestion);
  // The rest is read as it was meant, so that a misspelt key is one fault and not several.
  const meant = misspelt.length > 0 ? withKeysMended(data, misspelt) : data;
  yield* misspelt;
  yield* meant === data ? shape : shapeFaults(meant);
  const outline = outlineOf(meant);
  yield* layoutFaults(outline);
  yield* referenceFaults(outline);
  yield* functionFaults(outline);
  yield* scriptFaults(outline);
}

function withKeysMended(data: object, misspelt: readonly Fault[]): object {
  type Branch = Record<string | number, unknown>;
  const copy = structuredClone(data) as Branch;
  for (const { path, suggestion = '' } of misspelt) {
    const parent = path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, copy);
    const key = path[path.length - 1];
    parent[suggestion] ??= parent[key];
    delete parent[key];
  }
  return copy;
}

/** A value's later faults follow from its first. It stops one past the most that are listed. */
function firstOfEachValue(faults: Iterable<Fault>): Fault[] {
  const firsts = new Map<string, Fault>();
  for (const fault of faults) {
    const lacked = fault.problem === 'fault.missing' ? [fault.params?.key] : [];
    const value = JSON.stringify([...fault.path, ...lacked]);
    if (!firsts.has(value) && firsts.set(value, fault).size > LIMITS.faults) break;
  }
  return [...firsts.values()];
}

/** Reasons to read no further. */
function* fatalFaultsOf(
  data: Partial<Record<'format' | 'solids' | 'pieces', unknown>>,
): Generator<Fault> {
  const { format } = data;
  if (typeof format === 'number' && Number.isInteger(format) && format > FORMAT) {
    yield { path: ['format'], problem: 'fault.newer', params: { format, known: FORMAT } };
    return;
  }
  for (const key of ['solids', 'pieces'] as const) {
    const list = data[key];
    if (!Array.isArray(list) || list.length <= LIMITS[key]) continue;
    const params = { count: list.length, limit: LIMITS[key] };
    yield { path: [key], problem: 'fault.tooMany', params };
  }
}
