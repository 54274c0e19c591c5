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

/** A job rests during a drag, which needs the processor more on a machine with few cores. */
export interface Rest {
  isResting: boolean;
}

/** `share` is how much of the job's allowance has gone, from 0 to 1. */
export type Report =
  | { progress: Progress; share: number }
  | { solved: Solved }
  | { audited: Audit }
  | { error: string };
