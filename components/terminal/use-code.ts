import { useContext, useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import type { Draft } from '../../src/store/state.ts';
import type { Verdict } from '../../src/terminals/verdict.ts';
import { segmentsOf } from '../../src/text/index.ts';
import { firstControl, moveFocus } from '../common/focus.ts';
import { LanguageContext, useText } from '../common/Text.tsx';
import { CodeView, indented, type Exercise } from './code-view.ts';
import { arrowFor, isTyping, shortcutFor, type Shortcut } from './shortcuts.ts';

interface Options {
  /** The code is opened afresh when this changes. */
  id: string;
  exercise: Exercise;
  draft: Draft | undefined;
  verdict: Verdict | undefined;
  device: Device;
  onEdit: (draft: Draft) => void;
  /** `buttons` leaves the code. */
  shortcuts: Record<Shortcut, () => void>;
}

interface Code {
  panel: RefObject<HTMLDivElement | null>;
  /** Where the code goes. */
  host: RefObject<HTMLDivElement | null>;
  code: RefObject<CodeView | null>;
  resetCode: () => void;
}

/** What the screens of both kinds of terminal share: the code, its marks, and the keyboard. */
export function useCode(options: Options): Code {
  const { id, exercise, draft, verdict, device, shortcuts } = options;
  const t = useText();
  const language = useContext(LanguageContext);
  const panel = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeView>(null);

  const onEdit = useEffectEvent(options.onEdit);
  const open = useEffectEvent((parent: HTMLElement) => {
    const view = new CodeView({ parent, exercise, draft, label: t('editor.code'), onEdit });
    // A pad cannot type, so it starts on the way to the answers that it can pick.
    (device === 'pad' && panel.current ? firstControl(panel.current) : view)?.focus();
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
    if (shortcut && !event.repeat) shortcuts[shortcut]();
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

  const resetCode = (): void => {
    code.current?.replaceBody(indented(exercise.starter));
    if (device === 'keyboard') code.current?.focus();
  };
  return { panel, host, code, resetCode };
}
