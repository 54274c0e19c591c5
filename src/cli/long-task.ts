// What `solve` and `check --audit` share.
import { setImmediate } from 'node:timers/promises';
import type { Referee } from '../solver/referee.ts';
import { drive, type Task } from '../solver/task.ts';
import type { Params } from '../text/template.ts';
import { loadHasher } from '../timeline/hasher.ts';
import type { Context } from './context.ts';
import { loadJudge } from './play-script.ts';

export async function loadReferee(): Promise<Referee> {
  return { hasher: await loadHasher(), judge: await loadJudge() };
}

/** Shows its progress, and throws if it is interrupted. */
export async function runTask<Progress, Result>(
  task: Task<Progress, Result>,
  describe: (progress: Progress) => string,
  context: Context,
  signal: AbortSignal,
): Promise<Result> {
  const pause = (progress: Progress): Promise<void> => {
    context.showProgress?.(describe(progress));
    return setImmediate();
  };
  try {
    return await drive(task, { now: () => performance.now(), pause, signal });
  } finally {
    context.showProgress?.('');
  }
}

/** Puts commas in the large numbers. */
export function grouped(params: Params = {}): Params {
  const entries = Object.entries(params);
  return Object.fromEntries(entries.map(([name, value]) => [name, value.toLocaleString('en')]));
}
