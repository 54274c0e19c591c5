// `npm run audit -- [ID...] [--force] [--effort N] [--seed N]`: keeps the stored results current.
import { parseArgs } from 'node:util';
import { describeFinding } from '../../src/cli/audit.ts';
import { loadReferee } from '../../src/cli/long-task.ts';
import { audit, failuresOf } from '../../src/solver/audit/audit.ts';
import { finish } from '../../src/solver/task.ts';
import { exemptionsOf } from '../../src/stages/exemptions.ts';
import { STAGE_IDS, stageById } from '../../src/stages/index.ts';
import { currentResult, removeResult, storedIds, storeResult } from './results.ts';

const { values: flags, positionals } = parseArgs({
  options: { force: { type: 'boolean' }, effort: { type: 'string' }, seed: { type: 'string' } },
  allowPositionals: true,
});
const ids = positionals.length > 0 ? positionals.map((id) => id.toLowerCase()) : STAGE_IDS;
const options = { effort: Number(flags.effort ?? 1), seed: Number(flags.seed ?? 1) };
const unknown = ids.find((id) => !STAGE_IDS.includes(id));
if (unknown !== undefined) refuse(`there is no built-in stage "${unknown}"`);
if (!(options.effort > 0)) refuse('--effort needs a number above 0');
if (!Number.isInteger(options.seed)) refuse('--seed needs a whole number');

// Only the standard audit is stored, so that anyone can repeat a stored result.
const isStandard = options.effort === 1 && options.seed === 1;
const referee = await loadReferee();
for (const stage of ids.map(stageById)) {
  const stored = isStandard && !flags.force ? currentResult(stage) : undefined;
  const result = stored ?? finish(audit(stage, referee, options));
  if (isStandard && !stored) storeResult(stage, result);

  const exemptions = exemptionsOf(stage);
  const failures = failuresOf(result, exemptions);
  const { unaided } = result;
  const solver = unaided
    ? `the solver cleared it in ${unaided.ticks.toLocaleString('en')} ticks`
    : 'the solver did not clear it';
  const verdict = failures.length > 0 ? 'FAILED' : 'ok';
  console.log(`${stage.id}: ${verdict}${stored ? ' (unchanged)' : ''}; ${solver}`);
  for (const failure of failures) console.log(`  ${describeFinding(failure, exemptions)}`);
  if (failures.length > 0) process.exitCode = 1;
}
if (isStandard && positionals.length === 0) {
  for (const id of storedIds()) if (!STAGE_IDS.includes(id)) removeResult(id);
}

function refuse(mistake: string): never {
  console.error(`audit: ${mistake}`);
  process.exit(2);
}
