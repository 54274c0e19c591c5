import type { Sheet } from './edits.ts';

/** Sheets share all that an edit left alone, so every step is kept. */
export interface History extends Sheet {
  past: readonly Sheet[];
  future: readonly Sheet[];
  /** Names the last edit, if the next of that name is to be part of the same step. */
  stroke?: string;
}

export function startHistory(file: Sheet['file']): History {
  return { file, selection: [], past: [], future: [], stroke: undefined };
}

/** An edit that changes nothing is no step. */
export function record(history: History, next: Sheet, stroke?: string): History {
  const { file, selection, past, future } = history;
  if (JSON.stringify(next.file) === JSON.stringify(file))
    return { file, selection: next.selection, past, future, stroke: history.stroke };
  const isSameStep = stroke !== undefined && stroke === history.stroke;
  const before = isSameStep ? past : [...past, { file, selection }];
  return { file: next.file, selection: next.selection, past: before, future: [], stroke };
}

export function undo({ file, selection, past, future }: History): History {
  const last = past.at(-1);
  if (!last) return { file, selection, past, future };
  const ahead = [...future, { file, selection }];
  return { ...last, past: past.slice(0, -1), future: ahead, stroke: undefined };
}

export function redo(history: History): History {
  const { past, future, ...sheet } = undo({
    ...history,
    past: history.future,
    future: history.past,
  });
  return { ...sheet, past: future, future: past };
}
