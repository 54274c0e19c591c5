import type { Path } from '../game/logic.ts';
import { Run } from '../game/run.ts';
import { parseScript, ScriptError } from '../game/script.ts';
import type { Fault } from './fault.ts';
import type { Outline } from './outline.ts';
import type { Stage } from './stage.ts';

/** The lines of the solution and the traps that do not parse. */
export function* scriptFaults({ solution, traps }: Outline): Generator<Fault> {
  yield* faultsIn(solution, ['solution']);
  for (const [index, trap] of traps.entries()) {
    yield* faultsIn(trap?.script ?? [], ['traps', index, 'script']);
  }
}

function* faultsIn(script: readonly (string | undefined)[], path: Path): Generator<Fault> {
  const lines = script.map((line) => (line === undefined || /[\r\n]/.test(line) ? '' : line));
  // Line by line first, since parsing stops at a fault. Then whole, for the limit on its length.
  let isValid = true;
  for (const [index, line] of lines.entries()) {
    const faults = firstFault(line, path, index);
    isValid &&= faults.length === 0;
    yield* faults;
  }
  if (isValid) yield* firstFault(lines.join('\n'), path, 0);
}

function firstFault(script: string, path: Path, firstLine: number): Fault[] {
  try {
    const seeded = parseScript(script).find((step) => 'seed' in step);
    return seeded ? [{ path: [...path, firstLine + seeded.line - 1], problem: 'fault.seed' }] : [];
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    const { line, problem, params } = error;
    return [{ path: [...path, firstLine + line - 1], problem, params }];
  }
}

/** Traps whose ending is true before anything is done, and so would show nothing. */
export function* emptyTrapFaults(stage: Stage): Generator<Fault> {
  for (const [index, { ends }] of stage.traps.entries()) {
    // No frame is recorded, so nothing is hashed.
    if (new Run(stage, (bytes) => bytes, [ends]).holds(ends)) {
      yield { path: ['traps', index, 'ends'], problem: 'fault.emptyTrap' };
    }
  }
}
