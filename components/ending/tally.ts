import { STAGE_IDS } from '../../src/stages/index.ts';
import type { Progress } from '../../src/store/progress-file.ts';

/** Of the built-in stages only. `ticks` adds up the best runs. */
export function tallyOf(bests: Progress['bests']): {
  cleared: number;
  total: number;
  ticks: number;
} {
  const times = STAGE_IDS.filter((id) => id in bests).map((id) => bests[id].ticks);
  const ticks = times.reduce((sum, each) => sum + each, 0);
  return { cleared: times.length, total: STAGE_IDS.length, ticks };
}
