// Drafts in storage. Each has a key of its own, so that no window rewrites another's list.
import * as v from 'valibot';
import type { StageFile } from '../stages/schema.ts';
import { isEditable } from './document.ts';

const PREFIX = 'unrun.draft.';
const FORMAT_VERSION = 1;

const StoredSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  /** In ms since 1970. */
  editedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  file: v.custom<StageFile>(isEditable),
});

/** Even reaching storage can throw, so it is asked for each time. */
export type OpenShelf = () => Pick<
  Storage,
  'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'
>;

export interface Draft {
  id: string;
  editedAt: number;
  file: StageFile;
  /** Its text in storage, when this window last read or wrote it. */
  seen?: string;
  /** The file that can be had again, from storage or from wherever it was opened. */
  safe?: StageFile;
}

export type SaveProblem = 'full' | 'refused';

/** Newest first. What is damaged, or from a newer game, is counted and left as it is. */
export function listDrafts(open: OpenShelf): { drafts: Draft[]; unreadable: number } {
  const entries = entriesIn(open);
  const drafts = entries.flatMap(([key, seen]) => {
    try {
      const { editedAt, file } = v.parse(StoredSchema, JSON.parse(seen));
      return [{ id: key.slice(PREFIX.length), editedAt, file, seen, safe: file }];
    } catch {
      return [];
    }
  });
  drafts.sort((a, b) => b.editedAt - a.editedAt);
  return { drafts, unreadable: entries.length - drafts.length };
}

function entriesIn(open: OpenShelf): [string, string][] {
  try {
    const shelf = open();
    return Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key, shelf.getItem(key) ?? '']);
  } catch {
    // The first save reports it.
    return [];
  }
}

export function newDraft(file: StageFile): Draft {
  return { id: crypto.randomUUID(), editedAt: Date.now(), file, safe: file };
}

/** If another window has changed the draft meanwhile, this one's goes on under a new id. */
export function saveDraft(open: OpenShelf, draft: Draft): Draft | SaveProblem {
  try {
    const shelf = open();
    const stored = shelf.getItem(PREFIX + draft.id);
    const id = stored === null || stored === draft.seen ? draft.id : crypto.randomUUID();
    const { editedAt, file } = draft;
    const seen = JSON.stringify({ version: FORMAT_VERSION, editedAt, file });
    shelf.setItem(PREFIX + id, seen);
    return { id, editedAt, file, seen, safe: file };
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError'
      ? 'full'
      : 'refused';
  }
}

/** Leaves a draft that another window has changed since it was listed. Says whether it is gone. */
export function eraseDraft(open: OpenShelf, { id, seen }: Draft): boolean {
  try {
    if ((open().getItem(PREFIX + id) ?? seen) !== seen) return false;
    open().removeItem(PREFIX + id);
    return true;
  } catch {
    return seen === undefined;
  }
}
