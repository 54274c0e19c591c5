import type { TextKey } from '../../text/index.ts';
import type { Params } from '../../text/template.ts';

/** In the order that they run. */
export const CHECKS = ['solution', 'traps', 'luck', 'rewind', 'idea', 'deadEnds'] as const;
export type Check = (typeof CHECKS)[number];

export interface Finding {
  check: Check;
  /** `skipped` when the file gives the check nothing to test. */
  outcome: 'passed' | 'failed' | 'skipped';
  text: Extract<TextKey, `audit.${string}`>;
  params?: Params;
  /** Shows what is wrong. */
  script?: string;
}

/** The checks that a stage may fail, each with the reason. */
export type Exemptions = Partial<Record<Check, string>>;
