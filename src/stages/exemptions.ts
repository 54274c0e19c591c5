// Checks of the audit that a built-in stage may fail, each with its reason.
import type { Exemptions } from '../solver/audit/finding.ts';
import { worldOf } from './index.ts';
import type { Stage } from './stage.ts';

const TEACHES = "a world's first stage teaches its rule";

/** Their layouts are released, and cannot change. */
export const RELEASED: Record<string, Exemptions> = {
  3: { luck: 'any long rewind after the crystal opens its gate' },
  r2: { luck: 'any rewind shifts the two clocks, so enough of them will line the shutters up' },
  r5: { luck: 'any tap of rewind swaps the platforms' },
  r8: { luck: 'dying in the beam leaves the husk just where it is needed' },
  r12: { rewind: 'its crystal does the rewinding, so the key is never pressed' },
};

export function exemptionsOf(stage: Stage): Exemptions {
  const isFirst = worldOf(stage)?.stages[0] === stage;
  return { ...(isFirst && { rewind: TEACHES, luck: TEACHES }), ...RELEASED[stage.id] };
}
