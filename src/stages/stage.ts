import type { Course, Run } from '../game/run.ts';

export const CHAPTERS = ['main', 'boundary', 'xor', 'garbage', 'history'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** Its words are under `prompt.<id>` in the text tables. */
export type PromptId =
  | 'move'
  | 'jump'
  | 'touch'
  | 'dark-crystal'
  | 'rewind'
  | 'keep-rewinding'
  | 'exit'
  | 'fall'
  | 'fast'
  | 'hole'
  | 'help'
  | 'terminals'
  | 'anomaly'
  | 'legend'
  | 'shutters'
  | 'freight'
  | 'tripwires'
  | 'platforms'
  | 'differ'
  | 'husk'
  | 'beam'
  | 'collected'
  | 'pads'
  | 'plate'
  | 'outline';

/** A line at the foot of the screen. The first of a stage's prompts that applies is shown. */
export interface Prompt {
  id: PromptId;
  when?(run: Run): boolean;
  /** Once this has been true, the prompt is obeyed and does not come back. */
  until?(run: Run): boolean;
}

export interface Stage<Id extends string = string> extends Course {
  id: Id;
  chapter: Chapter;
  prompts?: readonly Prompt[];
  /** A script that clears it. */
  solution: string;
}
