import { parse } from 'valibot';
import type { Condition, PresentCondition } from '../game/conditions.ts';
import type { Course, StageText } from '../game/course.ts';
import { STAGE_FILE, type StageFile } from './schema.ts';
import type { ThemeName } from './themes.ts';

/** A plan that the stage invites, and how it fails. */
export interface Trap {
  script: string;
  ends: Condition;
}

/** A stage file, read: its defaults are filled in, and its scripts are whole texts. */
export interface Stage extends Course {
  id: string;
  /** As it was written. */
  file: StageFile;
  name: StageText;
  author?: StageText;
  message?: StageText;
  hints: readonly StageText[];
  theme: ThemeName;
  seed: number;
  idea?: PresentCondition;
  solution?: string;
  traps: readonly Trap[];
}

/** The id of any stage that is not built in. */
export const CUSTOM_ID = 'custom';

/** For a file that is known to have the right shape. `readStage` is for any other. */
export function stageOf(file: unknown, id = CUSTOM_ID): Stage {
  const { solution, traps, ...rest } = parse(STAGE_FILE, file);
  return {
    ...rest,
    id,
    file: file as StageFile,
    solution: solution && scriptOf(solution),
    traps: traps.map(({ script, ends }) => ({ script: scriptOf(script), ends })),
  };
}

/** The same, but read when it is first looked into, so that a long list of stages is quick to make. */
export function lazyStageOf(file: unknown, id: string): Stage {
  let read: Stage | undefined;
  const stage = { id, file };
  for (const key of Object.keys(STAGE_FILE.entries) as (keyof Stage)[]) {
    const get = (): unknown => (read ??= stageOf(file, id))[key];
    Object.defineProperty(stage, key, { get, enumerable: true });
  }
  return stage as Stage;
}

export function inLanguage(text: StageText, language: 'en' | 'ja'): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en ?? text.ja ?? '');
}

function scriptOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
