import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import { rust } from '@codemirror/lang-rust';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Puzzle } from '../../src/terminals/puzzles.ts';
import type { Span, Verdict } from '../../src/terminals/verdict.ts';
import { bodyRange, lockFrame } from './frame-lock.ts';

const INDENT = '    ';

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.self], color: '#ff9ad5' },
  { tag: [tags.typeName, tags.namespace], color: '#5fe6ff' },
  { tag: [tags.string, tags.character], color: '#8dffd2' },
  { tag: [tags.number, tags.bool], color: '#ffc48a' },
  { tag: tags.comment, color: '#a3aed4', fontStyle: 'italic' },
]);

/** A body as it sits inside its function. */
export function indented(body: string): string {
  return body.replace(/^/gm, INDENT);
}

interface Options {
  parent: HTMLElement;
  puzzle: Puzzle;
  body: string;
  label: string;
  onEdit: (body: string) => void;
}

/** CodeMirror over a whole function, of which only the body can be changed. */
export class CodeView {
  readonly #puzzle: Puzzle;
  readonly #view: EditorView;

  constructor({ parent, puzzle, body, label, onEdit }: Options) {
    this.#puzzle = puzzle;
    this.#view = new EditorView({
      parent,
      doc: puzzle.head + body + puzzle.tail,
      selection: { anchor: puzzle.head.length + body.length },
      extensions: [
        lockFrame(puzzle),
        rust(),
        syntaxHighlighting(COLOURS),
        indentUnit.of(INDENT),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) onEdit(this.body);
        }),
      ],
    });
  }

  get body(): string {
    const { from, to } = this.#bodyRange();
    return this.#view.state.sliceDoc(from, to);
  }

  /** As one step that undo takes back. */
  replaceBody(body: string): void {
    const range = this.#bodyRange();
    this.#view.dispatch({
      changes: { ...range, insert: body },
      selection: { anchor: range.from + body.length },
      annotations: isolateHistory.of('full'),
    });
  }

  /** Underlines the verdict's places, or takes the marks away. */
  mark(verdict: Verdict | undefined, message: string): void {
    const { state } = this.#view;
    const markOf = (span: Span | undefined, severity: Diagnostic['severity']): Diagnostic[] =>
      span && span.to <= state.doc.length ? [{ ...span, severity, message }] : [];
    const severity = verdict?.verdict === 'unsupported' ? 'warning' : 'error';
    const marks = [...markOf(verdict?.span, severity), ...markOf(verdict?.related, 'hint')];
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #bodyRange(): Span {
    return bodyRange(this.#puzzle, this.#view.state.doc.length);
  }
}
