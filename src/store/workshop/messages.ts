// What the page and the solver's worker say to each other.
import type { Audit } from '../../solver/audit/audit.ts';
import type { Check } from '../../solver/audit/finding.ts';
import type { Solved, SolveProgress } from '../../solver/solve.ts';
import type { StageFile } from '../../stages/schema.ts';

export type JobName = 'solve' | 'audit';
export type Progress = SolveProgress | Check;

export interface Order {
  job: JobName;
  file: StageFile;
  /** After which a solve gives up. An audit's budgets are in ticks. */
  seconds: number;
}

export type Report =
  { progress: Progress } | { solved: Solved } | { audited: Audit } | { error: string };
