import { useContext, useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import type { Draft, TerminalWork } from '../../src/store/state.ts';
import { PUZZLES, TERMINAL_IDS, type TerminalId } from '../../src/terminals/puzzles.ts';
import type { Span } from '../../src/terminals/verdict.ts';
import { segmentsOf } from '../../src/text/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { moveFocus } from '../common/focus.ts';
import { Icon } from '../common/Icon.tsx';
import { LanguageContext, Text, useText } from '../common/Text.tsx';
import { Buttons } from './Buttons.tsx';
import { CodeView, indented } from './code-view.ts';
import './Editor.css';
import { HINT_COUNT, Hints } from './Hints.tsx';
import { arrowFor, isTyping, shortcutFor } from './shortcuts.ts';
import { VerdictBox } from './VerdictBox.tsx';

export interface EditorProps {
  id: TerminalId;
  work: TerminalWork;
  /** The terminals whose answers have been accepted. */
  lit: readonly TerminalId[];
  device: Device;
  onEdit: (draft: Draft) => void;
  onCheck: (body: string) => void;
  onHints: (shown: number) => void;
  onClose: () => void;
}

/** A terminal's screen. It needs no canvas and no running game. */
export function Editor(props: EditorProps): ReactNode {
  const { id, work, lit, device, onCheck, onHints, onClose } = props;
  const { verdict, hintsShown } = work;
  const t = useText();
  const language = useContext(LanguageContext);
  const puzzle = PUZZLES[id];
  const total = TERMINAL_IDS.length;
  const panel = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const code = useRef<CodeView>(null);

  const check = (): void => onCheck(code.current?.body ?? '');
  const nextHint = (): void => onHints((hintsShown + 1) % (HINT_COUNT + 1));
  const pick = (body: string): void => {
    code.current?.replaceBody(indented(body));
    check();
  };
  const resetCode = (): void => {
    code.current?.replaceBody(indented(puzzle.starter));
    if (device === 'keyboard') code.current?.focus();
  };

  const edit = useEffectEvent(props.onEdit);
  const open = useEffectEvent((parent: HTMLElement) => {
    const { draft } = work;
    const view = new CodeView({ parent, puzzle, draft, label: t('editor.code'), onEdit: edit });
    // A pad cannot type, so it starts on the way to the answers that it can pick.
    (device === 'pad' ? hintButton.current : view)?.focus();
    view.reveal();
    return view;
  });
  useEffect(() => {
    code.current = host.current && open(host.current);
    return () => code.current?.destroy();
  }, [id]);

  useEffect(() => {
    const message = verdict && segmentsOf(language, verdict.message.key, verdict.message.params);
    code.current?.mark(verdict, message ?? []);
  }, [verdict, language]);

  // The code, the replies and the buttons together are never taller than the panel, and end it.
  const reveal = useEffectEvent((selector: string, fault?: Span) => {
    const page = panel.current;
    const reply = page?.querySelector<HTMLElement>(selector);
    if (!page || !reply?.parentElement) return;
    page.scrollTop = page.scrollHeight;
    reply.parentElement.scrollTop = reply.offsetTop;
    code.current?.reveal(fault);
  });
  useEffect(() => {
    if (hintsShown > 0) reveal('.hints');
  }, [hintsShown]);
  useEffect(() => {
    if (verdict) reveal('.verdict-place', verdict.span);
  }, [verdict]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const shortcut = shortcutFor(event);
    const isInCode = host.current?.contains(document.activeElement);
    const arrow = isInCode ? undefined : arrowFor(event);
    // The browser types the key into whatever has the focus once this event is over.
    if (!isInCode && isTyping(event)) code.current?.focus();
    if (!shortcut && !arrow) return;
    event.preventDefault();
    event.stopPropagation();
    if (arrow && panel.current) moveFocus(panel.current, arrow);
    const buttons = (): void => hintButton.current?.focus();
    if (shortcut && !event.repeat) ({ close: onClose, check, hint: nextHint, buttons })[shortcut]();
  });
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    // Capturing, to come before CodeMirror's own uses of Esc and Ctrl+Enter.
    document.addEventListener('keydown', onKey, { capture: true, signal });
    // A click on a button hands the keyboard back to the code. One made by a key has no `detail`.
    const onClick = ({ detail, target }: MouseEvent): void => {
      const isButton = target instanceof Element && target.closest('button');
      if (isButton && detail > 0) code.current?.focus();
    };
    panel.current?.addEventListener('click', onClick, { signal });
    return () => stop.abort();
  }, []);

  return (
    <Dialog label={puzzle.title} className="editor-screen">
      <div ref={panel} className="panel editor">
        <header>
          <h1>{puzzle.title}</h1>
          <p className="caption editor-progress">
            {t('editor.number', { number: TERMINAL_IDS.indexOf(id) + 1, total })}
            {TERMINAL_IDS.map((each) => (
              <Icon key={each} name={lit.includes(each) ? 'diamond' : 'hollow-diamond'} />
            ))}
            <span className="spoken-only">
              {t('editor.progress', { count: lit.length, total })}
            </span>
          </p>
        </header>
        <p className="prose briefing">
          <Text id={`terminal.${id}.briefing`} />
        </p>
        <div className="workbench">
          <div ref={host} className="code" />
          <div className="replies">
            <VerdictBox verdict={verdict} />
            {lit.length === total && <p className="editor-anomaly">{t('hud.anomaly')}</p>}
            <Hints id={id} shown={hintsShown} device={device} onPick={pick} />
          </div>
          <Buttons
            device={device}
            hintsShown={hintsShown}
            hintRef={hintButton}
            onClose={onClose}
            onHint={nextHint}
            onReset={resetCode}
            onCheck={check}
          />
        </div>
      </div>
    </Dialog>
  );
}
