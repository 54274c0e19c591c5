import { EditorSelection, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { Frame } from '../../src/terminals/puzzles.ts';

const FRAME_LINE = Decoration.line({ class: 'cm-frame' });
const BODY_LINE = Decoration.line({ class: 'cm-body' });

/** Where the body lies in a document of this length. */
export function bodyRange({ head, tail }: Frame, length: number): { from: number; to: number } {
  return { from: head.length, to: length - tail.length };
}

/** Keeps edits and the selection inside the body, and marks which lines are which. */
export function lockFrame(frame: Frame): Extension {
  const guard = EditorState.transactionFilter.of((transaction) => {
    const before = bodyRange(frame, transaction.startState.doc.length);
    let outside = false;
    transaction.changes.iterChangedRanges((from, to) => {
      outside ||= from < before.from || to > before.to;
    });
    if (outside) return [];

    const { from, to } = bodyRange(frame, transaction.newDoc.length);
    const { anchor, head } = transaction.newSelection.main;
    const clamp = (position: number): number => Math.min(Math.max(position, from), to);
    if (clamp(anchor) === anchor && clamp(head) === head) return transaction;
    const selection = EditorSelection.single(clamp(anchor), clamp(head));
    return [transaction, { selection, sequential: true }];
  });

  const lines = EditorView.decorations.compute(['doc'], ({ doc }) => {
    const { from, to } = bodyRange(frame, doc.length);
    const starts = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1).from);
    return Decoration.set(
      starts.map((start) => (start < from || start > to ? FRAME_LINE : BODY_LINE).range(start)),
    );
  });

  return [guard, lines];
}
