/** `capture` and `visual-test` run unattended: nobody focuses the window or presses a key. */
export type Mode = 'play' | 'capture' | 'visual-test';

/** What a host asks of the page. */
export interface PageRequest {
  mode: Mode;
  /** An id as it was typed, a path or a code. */
  stage?: string;
  /** The path of a script to show being played. */
  watch?: string;
  /** The stage, if there is one, is to be edited and not played. */
  workshop?: boolean;
}

export interface PageOptions<Id extends string> {
  mode: Mode;
  /** The stage to open in play, or null for the title screen. */
  stage: Id | null;
  /** What was asked for, when it names no stage. It belongs on the error screen. */
  unknownStage: string | null;
  /** The names of the stage file and of the script that the host is serving. */
  file?: string;
  watch?: string;
  workshop?: boolean;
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

/** What follows the page's own address. It holds a file's name, and never its folder. */
export function pageQuery({ mode, stage, watch, workshop }: PageRequest): string {
  const query = new URLSearchParams();
  let hash = '';
  if (stage !== undefined) {
    if (isCode(stage)) hash = `#code=${encodeURIComponent(stage.replace(/\s/g, ''))}`;
    else if (isStagePath(stage)) query.set('file', baseName(stage));
    else query.set('stage', stage);
  }
  if (watch !== undefined) query.set('watch', baseName(watch));
  if (workshop) query.set('workshop', '1');
  if (mode !== 'play') query.set('mode', mode);
  return (query.size === 0 ? '' : `?${query.toString()}`) + hash;
}

function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** Short enough for a sentence, and safe to print. */
export function stageName(stage: string): string {
  const name = isCode(stage) ? `${stage.replace(/\s/g, '').slice(0, 16)}…` : stage;
  return name.replace(/\p{Cc}/gu, '\uFFFD');
}

export function parsePageOptions<Id extends string>(
  search: string,
  stageIds: readonly Id[],
): PageOptions<Id> {
  const query = new URLSearchParams(search);
  const askedMode = query.get('mode');
  const mode = askedMode === 'capture' || askedMode === 'visual-test' ? askedMode : 'play';
  const file = query.get('file') ?? undefined;
  const watch = query.get('watch') ?? undefined;
  const workshop = query.has('workshop') || undefined;
  // A capture includes the HUD, which the title screen lacks.
  const typed = query.get('stage') ?? (mode === 'capture' ? stageIds[0] : null);
  const stage = typed === null ? null : resolveStageId(typed, stageIds);
  return { mode, stage, unknownStage: stage === null ? typed : null, file, watch, workshop };
}
