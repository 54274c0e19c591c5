import type { Stage } from '../../stages/stage.ts';
import type { Referee } from '../referee.ts';
import { relay, type Task } from '../task.ts';
import { Examiner } from './examiner.ts';
import { CHECKS, type Check, type Exemptions, type Finding } from './finding.ts';
import { checkLuck } from './luck.ts';
import { checkDeadEnds, checkSolution, checkTraps } from './scripts.ts';
import { checkIdea, checkRewind } from './shortcuts.ts';

/** Raise it when a change to the checks or the search should redo every stored result. */
export const AUDIT_VERSION = 1;

/** In ticks, so that a result repeats on any machine. */
const BUDGETS = { rewind: 1_500_000, idea: 4_000_000, unaided: 3_000_000 };

export interface AuditOptions {
  /** Multiplies the searches' budgets. */
  effort?: number;
  seed?: number;
}

export interface Audit {
  /** At least one for each check. */
  findings: Finding[];
  /** The solver's own clear, found with no help from the file but its answers. */
  unaided?: { ticks: number; script: string };
}

/** Yields the check that is running. */
export function* audit(
  stage: Stage,
  referee: Referee,
  { effort = 1, seed }: AuditOptions = {},
): Task<Check, Audit> {
  const examiner = new Examiner(stage, referee);
  const result: Audit = { findings: [] };
  const checks: Record<Check, () => Task<unknown, Finding[]>> = {
    solution: () => checkSolution(examiner),
    traps: () => checkTraps(examiner),
    luck: () => checkLuck(examiner),
    rewind: () => checkRewind(examiner, { seed, ticks: BUDGETS.rewind * effort }),
    idea: () => checkIdea(examiner, { seed, ticks: BUDGETS.idea * effort }),
    *deadEnds() {
      // The solver's route is the likeliest to pass through a state wrongly called a dead end.
      const { ticks, script } = yield* examiner.search({ seed, ticks: BUDGETS.unaided * effort });
      if (script !== undefined) result.unaided = { ticks, script };
      return yield* checkDeadEnds(examiner);
    },
  };
  for (const check of CHECKS) result.findings.push(...(yield* relay(checks[check](), () => check)));
  return result;
}

export function failuresOf({ findings }: Audit, exemptions: Exemptions): Finding[] {
  return findings.filter(({ check, outcome }) => outcome === 'failed' && !(check in exemptions));
}
