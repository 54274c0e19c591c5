import type { Judge } from '../game/replay.ts';
import type { Fault } from '../stages/fault.ts';
import type { StageFile } from '../stages/schema.ts';
import type { TextKey } from '../text/index.ts';
import { faultsOfDraft, isEditable, valueAt, withValue } from './document.ts';
import { keyOfPath } from './items.ts';
import { starterFaults } from './starters.ts';

export interface Problem {
  fault: Fault;
  /** The item to select. */
  key?: string;
  /** Where the file's own wording would puzzle someone who has never seen a file. */
  plainly?: TextKey;
  /** The inspector has no control for an unknown key, so the list offers to mend it. */
  isStrayKey: boolean;
}

export function problemsOf(file: StageFile, judge: Judge): Problem[] {
  return [...faultsOfDraft(file), ...starterFaults(file, judge)].map((fault) => ({
    fault,
    key: keyOfPath(fault.path),
    plainly: plainWordsFor(fault),
    isStrayKey: fault.problem === 'fault.key' || fault.problem === 'fault.keyAmong',
  }));
}

/** Gives an unknown key its likely spelling, if that is free, or else takes it out. */
export function withoutStrayKey(file: StageFile, { path, suggestion }: Fault): StageFile {
  const without = withValue(file, path, undefined);
  if (suggestion === undefined) return without;
  const meant = [...path.slice(0, -1), suggestion];
  const mended = withValue(without, meant, valueAt(file, meant) ?? valueAt(file, path));
  return isEditable(mended) ? mended : without;
}

function plainWordsFor({ problem, params }: Fault): TextKey | undefined {
  if (problem === 'fault.missing' && params?.key === 'input') return 'workshop.fault.unwired';
  if (problem === 'fault.noFunction') return 'workshop.fault.noFunction';
  if (problem === 'fault.noExit') return 'workshop.fault.noExit';
  return problem === 'fault.spawnInSolid' ? 'workshop.fault.buried' : undefined;
}
