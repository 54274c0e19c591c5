// Checks of the audit that a built-in stage may fail, each with its reason.
import type { Check } from '../solver/audit/finding.ts';
import { worldOf } from './index.ts';
import type { Stage } from './stage.ts';

export type Exemptions = Partial<Record<Check, string>>;

const TEACHES = "a world's first stage teaches its rule";

/** Their layouts are released, and cannot change. */
const RELEASED: Record<string, Exemptions> = {};

export function exemptionsOf(stage: Stage): Exemptions {
  const isFirst = worldOf(stage)?.stages[0] === stage;
  return { ...(isFirst && { rewind: TEACHES, luck: TEACHES }), ...RELEASED[stage.id] };
}
