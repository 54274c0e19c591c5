// The checks that set the solver on a stage, to find a clear that its designer did not mean.
import { presentTest } from '../../game/conditions.ts';
import { World } from '../../game/world.ts';
import type { Stage } from '../../stages/stage.ts';
import { movesOf } from '../moves.ts';
import { Sandbox } from '../sandbox.ts';
import type { SearchOptions } from '../search.ts';
import type { Task } from '../task.ts';
import type { Examiner } from './examiner.ts';
import type { Finding } from './finding.ts';

export function* checkRewind(examiner: Examiner, options: SearchOptions): Task<unknown, Finding[]> {
  const check = 'rewind';
  const leads = leadsOf(examiner.stage);
  const { script, ...params } = yield* examiner.search({ ...options, leads, forward: true });
  if (script === undefined) return [{ check, outcome: 'passed', text: 'audit.rewind.ok', params }];
  return [{ check, outcome: 'failed', text: 'audit.rewind.needless', script }];
}

export function* checkIdea(examiner: Examiner, options: SearchOptions): Task<unknown, Finding[]> {
  const check = 'idea';
  const { stage, referee } = examiner;
  const { idea, solution } = stage;
  if (idea === undefined) return [{ check, outcome: 'skipped', text: 'audit.idea.none' }];
  if (presentTest(idea, new World(stage))()) {
    return [{ check, outcome: 'failed', text: 'audit.idea.atStart' }];
  }
  const withoutIdea = new Sandbox(stage, referee.judge, { avoid: idea });
  if (solution !== undefined && withoutIdea.clearWith(movesOf(solution))) {
    return [{ check, outcome: 'failed', text: 'audit.idea.unused', script: solution }];
  }
  const leads = [...leadsOf(stage), ...examiner.clears];
  const { script, ...params } = yield* examiner.search({ ...options, leads, avoid: idea });
  if (script === undefined) return [{ check, outcome: 'passed', text: 'audit.idea.ok', params }];
  return [{ check, outcome: 'failed', text: 'audit.idea.avoided', script }];
}

/** A shortcut often begins as the solution does, or a trap. */
function leadsOf({ solution, traps }: Stage): string[] {
  return [solution ?? '', ...traps.map(({ script }) => script)];
}
