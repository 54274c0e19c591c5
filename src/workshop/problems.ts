import type { Judge } from '../game/replay.ts';
import type { Fault } from '../stages/fault.ts';
import type { StageFile } from '../stages/schema.ts';
import type { TextKey } from '../text/index.ts';
import { faultsOfDraft } from './document.ts';
import { keyOfPath } from './items.ts';
import { starterFaults } from './starters.ts';

export interface Problem {
  fault: Fault;
  /** The item to select. */
  key?: string;
  /** Where the file's own wording would puzzle someone who has never seen a file. */
  plainly?: TextKey;
}

export function problemsOf(file: StageFile, judge: Judge): Problem[] {
  return [...faultsOfDraft(file), ...starterFaults(file, judge)].map((fault) => ({
    fault,
    key: keyOfPath(fault.path),
    plainly: plainWordsFor(fault),
  }));
}

function plainWordsFor({ problem, params }: Fault): TextKey | undefined {
  if (problem === 'fault.missing' && params?.key === 'input') return 'workshop.fault.unwired';
  if (problem === 'fault.noFunction') return 'workshop.fault.noFunction';
  if (problem === 'fault.noExit') return 'workshop.fault.noExit';
  return problem === 'fault.spawnInSolid' ? 'workshop.fault.buried' : undefined;
}
