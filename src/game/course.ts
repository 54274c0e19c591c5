import type { Condition } from './conditions.ts';
import type { Layout } from './world.ts';

/** A stage's words. One of the two languages may stand for both. */
export type StageText = string | { en?: string; ja?: string };

export const PROMPT_CONTROLS = [
  'left',
  'right',
  'jump',
  'rewind',
  'fast',
  'use',
  'down',
  'pause',
] as const;

/** A line at the foot of the screen. The first of a stage's prompts that applies is shown. */
export interface Prompt {
  text: StageText;
  when?: Condition;
  /** Once this has been true, the prompt is obeyed and does not come back. */
  until?: Condition;
  /** The keys to show beside the line. */
  press?: (typeof PROMPT_CONTROLS)[number][];
  hold?: (typeof PROMPT_CONTROLS)[number][];
}

/** A condition under which a stage can no longer be won, and what to tell the player. */
export interface DeadEnd {
  when: Condition;
  text: StageText;
  /** Warns for this long before the timeline forgets a frame whose loss would make `when` hold. */
  warningTicks?: number;
}

/** All that a run needs to know about a stage. */
export interface Course extends Layout {
  historyFrames: number;
  prompts: readonly Prompt[];
  deadEnds: readonly DeadEnd[];
}
