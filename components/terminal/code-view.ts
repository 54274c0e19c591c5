import {
  defaultKeymap,
  history,
  historyField,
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
import { EditorSelection } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Draft } from '../../src/store/state.ts';
import type { Frame } from '../../src/terminals/puzzles.ts';
import type { Span, Verdict } from '../../src/terminals/verdict.ts';
import type { Segment } from '../../src/text/template.ts';
import { bodyRange, lockFrame } from './frame-lock.ts';

const INDENT = '    ';
/** Marks the change that a button makes. */
const REPLACED = 'replace';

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

function elementOf(sentence: readonly Segment[]): HTMLElement {
  const element = document.createElement('span');
  for (const { text, code } of sentence) {
    element.append(
      code ? Object.assign(document.createElement('code'), { textContent: text }) : text,
    );
  }
  return element;
}

export interface Exercise extends Frame {
  starter: string;
}

interface Options {
  parent: HTMLElement;
  exercise: Exercise;
  draft: Draft | undefined;
  label: string;
  onEdit: (draft: Draft) => void;
}

/** CodeMirror over a whole function, of which only the body can be changed. */
export class CodeView {
  readonly #exercise: Exercise;
  readonly #view: EditorView;

  constructor({ parent, exercise, draft, label, onEdit }: Options) {
    const starter = indented(exercise.starter);
    const body = draft?.body ?? starter;
    this.#exercise = exercise;
    this.#view = new EditorView({
      parent,
      doc: exercise.head + body + exercise.tail,
      selection: { anchor: exercise.head.length + body.length },
      extensions: [
        lockFrame(exercise),
        rust(),
        syntaxHighlighting(COLOURS),
        indentUnit.of(INDENT),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        history(),
        draft?.undo ? historyField.init(() => draft.undo) : [],
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged) return;
          const isReplaced = transactions.some((each) => each.isUserEvent(REPLACED));
          const isTyped = !isReplaced && this.body !== starter;
          onEdit({ body: this.body, isTyped, undo: state.field(historyField) });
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
      userEvent: REPLACED,
    });
  }

  /** Underlines the verdict's places, or takes the marks away. */
  mark(verdict: Verdict | undefined, sentence: readonly Segment[]): void {
    const { state } = this.#view;
    const tooltip = {
      message: sentence.map(({ text }) => text).join(''),
      renderMessage: () => elementOf(sentence),
    };
    const markOf = (span: Span | undefined, severity: Diagnostic['severity']): Diagnostic[] =>
      span && span.to <= state.doc.length ? [{ ...span, severity, ...tooltip }] : [];
    const severity = verdict?.verdict === 'unsupported' ? 'warning' : 'error';
    const marks = [...markOf(verdict?.span, severity), ...markOf(verdict?.related, 'hint')];
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Scrolls to the body and a fault. Where both do not fit, the fault or the cursor comes first. */
  reveal(fault?: Span): void {
    const view = this.#view;
    const place = Math.min(fault?.from ?? view.state.selection.main.head, view.state.doc.length);
    const body = this.#bodyRange();
    const from = Math.min(body.from, place);
    const to = Math.max(body.to, place);
    // Lines have their true heights only once they have been measured.
    view.requestMeasure({
      read: () => view.lineBlockAt(to).bottom - view.lineBlockAt(from).top,
      write: (height) => {
        const fits = height <= view.scrollDOM.clientHeight;
        const target = fits ? EditorSelection.range(from, to) : place;
        queueMicrotask(() => view.dispatch({ effects: EditorView.scrollIntoView(target) }));
      },
    });
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #bodyRange(): Span {
    return bodyRange(this.#exercise, this.#view.state.doc.length);
  }
}
