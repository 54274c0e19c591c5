import { parseArgs } from 'node:util';
import { makeJob, type Job } from '../src/launch/job.ts';

/**
 * Picks our flags out of the whole of `process.argv`, whose other entries differ between packaged
 * and unpackaged runs and include Chromium's own switches.
 */
export function jobFromArguments(argv: string[], env: NodeJS.ProcessEnv): Job {
  const { values } = parseArgs({
    args: argv,
    strict: false,
    options: {
      stage: { type: 'string' },
      watch: { type: 'string' },
      workshop: { type: 'boolean' },
      'visual-test': { type: 'boolean' },
    },
  });
  // A bare `--stage` is read as true. The page turns the empty name down on its error screen.
  const stage = typeof values.stage === 'boolean' ? '' : values.stage;
  const watch = typeof values.watch === 'string' ? values.watch : undefined;
  const workshop = values.workshop === true || undefined;
  return makeJob(values['visual-test'] === true, { stage, watch, workshop }, env);
}
