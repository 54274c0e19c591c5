import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Job } from '../launch/job.ts';
import { isStagePath } from '../launch/options.ts';
import { LIMITS } from '../stages/limits.ts';
import type { Context } from './context.ts';
import { readText } from './files.ts';
import { loadStage } from './stage-source.ts';
import { playScript, withScript } from './play-script.ts';

/** Refuses a faulty stage or script before any window opens, and hands `open` their whole paths. */
export async function withCheckedFiles(
  job: Job,
  context: Context,
  open: (job: Job) => Promise<number>,
): Promise<number> {
  if (job.stage === undefined) return open(job);
  const checked = { ...job, stage: isStagePath(job.stage) ? resolve(job.stage) : job.stage };
  if (job.workshop && isStagePath(job.stage)) {
    // The workshop is where a faulty file gets mended.
    await readText(job.stage, context, LIMITS.bytes);
    return open(checked);
  }
  const stage = await loadStage(job.stage, context);
  if (job.watch === undefined) return open(checked);

  const script = await withScript(job.watch, context, async (text) => {
    await playScript(stage, text);
    return text;
  });
  // The window gets a copy, since a pipe can be read only once.
  const folder = await mkdtemp(join(tmpdir(), 'unrun-'));
  try {
    const watch = join(folder, 'script.txt');
    await writeFile(watch, script);
    return await open({ ...checked, watch });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
