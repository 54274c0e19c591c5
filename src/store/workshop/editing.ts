// Changes to the open draft. Each is stored, checked and drawn as it is made.
import type { Path } from '../../game/logic.ts';
import { Run } from '../../game/run.ts';
import { LIMITS } from '../../stages/limits.ts';
import type { StageFile } from '../../stages/schema.ts';
import { stageOf } from '../../stages/stage.ts';
import { JUDGE } from '../../terminals/script-judge.ts';
import { isEditable, withValue } from '../../workshop/document.ts';
import { saveDraft } from '../../workshop/drafts.ts';
import type { Sheet } from '../../workshop/edits.ts';
import { record, redo, undo, type History } from '../../workshop/history.ts';
import { looksTheSame, previewOf } from '../../workshop/preview.ts';
import { problemsOf } from '../../workshop/problems.ts';
import { withTables } from '../../workshop/starters.ts';
import { playOut } from '../proof.ts';
import { fail } from '../screens.ts';
import { tell, type Desk, type Traced } from './desk.ts';
import { refit } from './view.ts';

/** Edits in a row with the same `stroke` are one step to undo. */
export function edit(desk: Desk, next: Sheet, stroke?: string): void {
  if (!isEditable(next.file))
    return tell(desk, 'workshop.atLimit', { solids: LIMITS.solids, pieces: LIMITS.pieces });
  const sheet = { file: withTables(next.file, JUDGE), selection: next.selection };
  adopt(desk, record(desk.store.getState(), sheet, stroke));
}

export function editFile(desk: Desk, file: StageFile, stroke?: string): void {
  edit(desk, { file, selection: desk.store.getState().selection }, stroke);
}

export function setValue(desk: Desk, path: Path, value: unknown, stroke?: string): void {
  editFile(desk, withValue(desk.store.getState().file, path, value), stroke);
}

export function endStroke({ store }: Desk): void {
  store.setState({ stroke: undefined });
}

export function select({ store }: Desk, selection: readonly string[]): void {
  store.setState({ selection, stroke: undefined });
}

export function undoEdit(desk: Desk): void {
  adopt(desk, undo(desk.store.getState()));
}

export function redoEdit(desk: Desk): void {
  adopt(desk, redo(desk.store.getState()));
}

function adopt(desk: Desk, history: History): void {
  const { file } = desk.store.getState();
  desk.store.setState({ ...history, wireFrom: undefined });
  if (history.file === file) return;
  desk.store.setState({ notice: undefined });
  keep(desk);
  if (file.size !== history.file.size) refit(desk);
  if (!looksTheSame(file, history.file)) paint(desk, history.file);
  review(desk);
}

/** Stores the open draft, or holds it for the sitting if storage will not. */
export function keep(desk: Desk): void {
  const { draft, file, unsaved } = desk.store.getState();
  const edited = { ...draft, file, editedAt: Date.now() };
  const saved = saveDraft(desk.services.shelf, edited);
  const others = unsaved.filter(({ id }) => id !== draft.id);
  if (typeof saved === 'string') {
    const held = file === draft.safe ? others : [edited, ...others];
    const saveProblem = held === others ? undefined : saved;
    return desk.store.setState({ draft: edited, saveProblem, unsaved: held });
  }
  desk.store.setState({ draft: saved, saveProblem: undefined, unsaved: others });
  if (saved.id !== draft.id) tell(desk, 'workshop.forked');
}

/** Brings the faults and the verdict on the solution up to date. */
export function review(desk: Desk): void {
  const { file } = desk.store.getState();
  const problems = problemsOf(file, JUDGE);
  desk.store.setState({ problems, solution: undefined });
  if (!file.solution && desk.store.getState().route?.by === 'file')
    desk.store.setState({ route: undefined });
  if (problems.length > 0 || !file.solution) return;
  trace(desk, 'file', file, file.solution.join('\n'), (solution) => {
    const { route } = desk.store.getState();
    const isShown = !route || route.by === 'file';
    return { solution, route: isShown ? solution : route };
  });
}

/** Hands the game's painter a file to draw. Dressing the terrain anew is the costly part. */
export function paint({ game, dressing }: Desk, file: StageFile, keepsTerrain = false): void {
  if (!keepsTerrain) clearTimeout(dressing);
  const { screen, stage: before } = game.store.getState();
  if (screen !== 'workshop') return;
  game.frame.dressedFor = keepsTerrain ? (game.frame.dressedFor ?? before) : undefined;
  const stage = previewOf(file);
  game.store.setState({ stage, run: new Run(stage, game.services.hasher) });
}

/** Plays a script out. A file's own solution is dropped if the file changes meanwhile. */
export function trace(
  { game, store }: Desk,
  by: Traced['by'],
  file: StageFile,
  script: string,
  changesFor: (traced: Traced) => Partial<Record<'route' | 'solution', Traced>>,
): void {
  const { opened } = store.getState();
  const isWanted = (): boolean =>
    by === 'file' ? store.getState().file === file : store.getState().opened === opened;
  playOut(game, stageOf(file), script, isWanted).then(
    (route) => route && store.setState(changesFor({ ...route, by, script, file })),
    (error: unknown) => fail(game, 'crash', error),
  );
}
