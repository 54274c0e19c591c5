/** `capture` and `visual-test` run unattended: nobody focuses the window or presses a key. */
export type Mode = 'play' | 'capture' | 'visual-test';

/** What a host asks of the page. The stage is as it was typed; the page resolves it. */
export interface PageRequest {
  mode: Mode;
  stage?: string;
}

export interface PageOptions<Id extends string> {
  mode: Mode;
  /** The stage to open in play, or null for the title screen. */
  stage: Id | null;
  /** What was asked for, when it names no stage. It belongs on the error screen. */
  unknownStage: string | null;
}

export function isStagePath(typed: string): boolean {
  return /\.json$/i.test(typed);
}

/** Whether it starts as a share code does. Only the reader can tell whether it is a whole one. */
export function isCode(typed: string): boolean {
  return /^[\s\p{Cf}`"']*unrun\d+\./iu.test(typed) && !isStagePath(typed);
}

export function resolveStageId<Id extends string>(
  typed: string,
  stageIds: readonly Id[],
): Id | null {
  const name = typed.trim().toLowerCase();
  const wanted = name === 'bonus' ? '4' : name;
  return stageIds.find((id) => id === wanted) ?? null;
}

export function pageQuery({ mode, stage }: PageRequest): string {
  const query = new URLSearchParams();
  if (stage !== undefined) query.set('stage', stage);
  if (mode !== 'play') query.set('mode', mode);
  return query.size === 0 ? '' : `?${query.toString()}`;
}

export function parsePageOptions<Id extends string>(
  search: string,
  stageIds: readonly Id[],
): PageOptions<Id> {
  const query = new URLSearchParams(search);
  const askedMode = query.get('mode');
  const mode = askedMode === 'capture' || askedMode === 'visual-test' ? askedMode : 'play';
  // A capture includes the HUD, which the title screen lacks.
  const typed = query.get('stage') ?? (mode === 'capture' ? stageIds[0] : null);
  const stage = typed === null ? null : resolveStageId(typed, stageIds);
  return { mode, stage, unknownStage: stage === null ? typed : null };
}
