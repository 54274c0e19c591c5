import { audit, failuresOf } from '../solver/audit/audit.ts';
import type { Check, Exemptions, Finding } from '../solver/audit/finding.ts';
import { exemptionsOf } from '../stages/exemptions.ts';
import type { Stage } from '../stages/stage.ts';
import { translate } from '../text/index.ts';
import type { Context } from './context.ts';
import { grouped, loadReferee, runTask } from './long-task.ts';

/** Prints each finding under `name`, and says whether the stage passed. */
export async function auditStage(
  stage: Stage,
  name: string,
  context: Context,
  interrupt: AbortSignal,
): Promise<boolean> {
  const task = audit(stage, await loadReferee());
  const describe = (check: Check): string => `${name}: ${nameOf(check)}…`;
  const result = await runTask(task, describe, context, interrupt);
  const exemptions = exemptionsOf(stage);
  for (const finding of result.findings)
    context.print(`${name}: ${describeFinding(finding, exemptions)}`);
  return failuresOf(result, exemptions).length === 0;
}

/** One line, and under it the script that shows a failure, indented as `unrun sim` can read it. */
export function describeFinding(finding: Finding, exemptions: Exemptions): string {
  const { check, outcome, text, params, script } = finding;
  const sentence = `${nameOf(check)}: ${translate('en', text, grouped(params))}`;
  if (outcome !== 'failed') return `${outcome === 'passed' ? 'ok' : outcome}: ${sentence}`;
  if (check in exemptions) return `exempt: ${sentence} (${exemptions[check]})`;
  const shown = script?.trimEnd().split('\n') ?? [];
  // An answer is the file's own text.
  const safe = shown.map((line) => `    ${line.replace(/\p{Cc}/gu, ' ')}`);
  return [`failed: ${sentence}`, ...safe].join('\n');
}

function nameOf(check: Check): string {
  return translate('en', `audit.check.${check}`);
}
