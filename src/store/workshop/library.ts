// Opening, listing and deleting drafts.
import { JUDGE } from '../../terminals/script-judge.ts';
import { blankFile, readSource, type Source } from '../../workshop/document.ts';
import { eraseDraft, listDrafts, newDraft, saveDraft, type Draft } from '../../workshop/drafts.ts';
import { startHistory } from '../../workshop/history.ts';
import { withTables } from '../../workshop/starters.ts';
import type { Game } from '../game.ts';
import { bytesOf } from '../incoming.ts';
import { createDesk, tell, type Desk, type DeskServices, type DeskState } from './desk.ts';
import { keep, paint, review } from './editing.ts';
import { cancelJob } from './jobs.ts';
import { collectTrial } from './trial.ts';
import { fit } from './view.ts';

const DESKS = new WeakMap<Game, Desk>();

/** A game has one desk, which stays as it was left. It starts on the newest draft. */
export function deskOf(game: Game, services: DeskServices): Desk {
  const known = DESKS.get(game);
  if (known) return known;
  const draft = listDrafts(services.shelf).drafts.at(0) ?? blankDraft(services);
  const desk = createDesk(game, services, draft);
  DESKS.set(game, desk);
  desk.store.subscribe(({ unsaved }, before) => {
    if (unsaved.length !== before.unsaved.length)
      game.store.setState({ hasUnsavedDraft: unsaved.length > 0 });
  });
  return desk;
}

/** Call whenever the workshop comes on show. */
export function sitDown(desk: Desk): void {
  const { workshopSource } = desk.game.store.getState();
  collectTrial(desk);
  desk.game.store.setState({ workshopSource: undefined });
  paint(desk, desk.store.getState().file);
  review(desk);
  if (workshopSource) openSource(desk, workshopSource);
}

function blankDraft({ untitled }: DeskServices): Draft {
  return newDraft(blankFile(untitled()));
}

export function openBlank(desk: Desk): void {
  openDraft(desk, blankDraft(desk.services));
}

/** It becomes a draft of its own, which is stored from its first edit. */
export function openSource(desk: Desk, source: Source): void {
  const read = readSource(source);
  if (Array.isArray(read)) desk.store.setState({ dialog: 'drafts', refusal: read });
  else openDraft(desk, newDraft(withTables(read, JUDGE)));
}

export async function openFile(desk: Desk, file: Blob): Promise<void> {
  openSource(desk, { bytes: await bytesOf(file) });
}

export function showDialog({ store }: Desk, dialog: DeskState['dialog']): void {
  store.setState({ dialog, refusal: undefined, notice: undefined });
}

export function openDraft(desk: Desk, draft: Draft): void {
  cancelJob(desk);
  const { unsaved, saveProblem } = desk.store.getState();
  desk.store.setState({
    ...startHistory(draft.file),
    draft,
    opened: draft.file,
    saveProblem: unsaved.includes(draft) ? (saveProblem ?? 'refused') : undefined,
    tool: 'select',
    wireFrom: undefined,
    route: undefined,
    moment: undefined,
    audit: undefined,
    jobNote: undefined,
    notice: undefined,
    dialog: undefined,
    refusal: undefined,
  });
  fit(desk);
  paint(desk, draft.file);
  review(desk);
}

export function draftsOn({ store, services }: Desk): ReturnType<typeof listDrafts> {
  const { unsaved } = store.getState();
  const { drafts, unreadable } = listDrafts(services.shelf);
  const stored = drafts.filter(({ id }) => !unsaved.some((draft) => draft.id === id));
  return { drafts: [...unsaved, ...stored], unreadable };
}

export function deleteDraft(desk: Desk, draft: Draft): void {
  if (!eraseDraft(desk.services.shelf, draft)) return tell(desk, 'workshop.notDeleted');
  const { unsaved, deleted, dialog, draft: open } = desk.store.getState();
  if (open.id === draft.id) openBlank(desk);
  const others = unsaved.filter(({ id }) => id !== draft.id);
  desk.store.setState({ dialog, unsaved: others, deleted: [...deleted, draft] });
  // There may be room now.
  if (desk.store.getState().saveProblem) keep(desk);
}

export function restoreDraft({ store, services }: Desk, draft: Draft): void {
  const { unsaved, deleted } = store.getState();
  const isSaved = typeof saveDraft(services.shelf, draft) !== 'string';
  store.setState({
    deleted: deleted.filter((other) => other !== draft),
    unsaved: isSaved ? unsaved : [{ ...draft, safe: undefined }, ...unsaved],
  });
}
