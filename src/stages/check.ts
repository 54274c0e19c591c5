import { quote, type Fault } from './fault.ts';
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
  const refusals = [...refusalsOf(data)];
  if (refusals.length > 0) return refusals;

  const outline = outlineOf(data);
  const faults = [
    ...shapeFaults(data),
    ...layoutFaults(outline),
    ...referenceFaults(outline),
    ...scriptFaults(outline),
  ];
  return faults.length > 0 ? faults : [...emptyTrapFaults(stageOf(data))];
}

/** Reasons to read no further. */
function* refusalsOf(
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
