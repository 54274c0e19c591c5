import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import { COMMANDS } from '../../src/input/commands.ts';
import { inputName } from '../../src/input/names.ts';
import type { TerminalWork } from '../../src/store/state.ts';
import { PUZZLES, TERMINAL_IDS, type TerminalId } from '../../src/terminals/puzzles.ts';
import { Button } from '../common/Button.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { Text, useText } from '../common/Text.tsx';
import { CodeView, indented } from './code-view.ts';
import './Editor.css';
import { HINT_COUNT, Hints } from './Hints.tsx';
import { shortcutFor } from './shortcuts.ts';
import { VerdictBox } from './VerdictBox.tsx';

export interface EditorProps {
  id: TerminalId;
  work: TerminalWork;
  /** How many of the terminals are lit. */
  accepted: number;
  device: Device;
  onEdit: (body: string) => void;
  onCheck: (body: string) => void;
  onHints: (shown: number) => void;
  onClose: () => void;
}

/** A terminal's screen. It needs no canvas and no running game. */
export function Editor(props: EditorProps): ReactNode {
  const { id, work, accepted, device, onCheck, onHints, onClose } = props;
  const t = useText();
  const puzzle = PUZZLES[id];
  const total = TERMINAL_IDS.length;
  const host = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const code = useRef<CodeView>(null);

  const check = (): void => onCheck(code.current?.body ?? '');
  const nextHint = (): void => onHints((work.hintsShown + 1) % (HINT_COUNT + 1));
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
    const body = work.draft ?? indented(puzzle.starter);
    const view = new CodeView({ parent, puzzle, body, label: t('editor.code'), onEdit: edit });
    // A pad cannot type, so it starts on the way to the answers that it can pick.
    (device === 'pad' ? hintButton.current : view)?.focus();
    return view;
  });
  useEffect(() => {
    code.current = host.current && open(host.current);
    return () => code.current?.destroy();
  }, [id]);

  useEffect(() => {
    const { verdict } = work;
    code.current?.mark(verdict, verdict ? t(verdict.message.key, verdict.message.params) : '');
  }, [work, t]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const shortcut = shortcutFor(event);
    if (!shortcut) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = (): void => hintButton.current?.focus();
    if (!event.repeat) ({ close: onClose, check, hint: nextHint, buttons })[shortcut]();
  });
  useEffect(() => {
    // Capturing, to come before CodeMirror's own uses of Esc and Ctrl+Enter.
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  }, []);

  const keyboard = device === 'keyboard';
  return (
    <Dialog label={puzzle.title} className="editor-screen">
      <div className="panel editor">
        <header>
          <h1>{puzzle.title}</h1>
          <p className="caption editor-progress">
            {t('editor.number', { number: TERMINAL_IDS.indexOf(id) + 1, total })}
            {TERMINAL_IDS.map((each, index) => (
              <Icon key={each} name={index < accepted ? 'diamond' : 'hollow-diamond'} />
            ))}
            <span className="spoken-only">{t('editor.progress', { count: accepted, total })}</span>
          </p>
        </header>
        <p className="prose briefing">
          <Text id={`terminal.${id}.briefing`} />
        </p>
        <div ref={host} className="code" />
        <VerdictBox verdict={work.verdict} />
        {accepted === total && <p className="editor-anomaly">{t('hud.anomaly')}</p>}
        <Hints id={id} shown={work.hintsShown} onPick={pick} />
        <footer data-row>
          <Button onPress={onClose}>
            <kbd className={device}>{inputName({ device, code: COMMANDS.back[device][0] })}</kbd>{' '}
            {t('editor.close')}
          </Button>
          <Button ref={hintButton} first={!keyboard} onPress={nextHint}>
            {keyboard && <kbd>F1</kbd>}{' '}
            {work.hintsShown < HINT_COUNT
              ? t('editor.hint', { number: work.hintsShown + 1, total: HINT_COUNT })
              : t('editor.hideHints')}
          </Button>
          {keyboard && (
            <span>
              <kbd>F6</kbd> {t('editor.leave')}
            </span>
          )}
          <Button className="editor-reset" onPress={resetCode}>
            {t('editor.reset')}
          </Button>
          <Button className="editor-check" onPress={check}>
            {t('editor.check')} {keyboard && <span>Ctrl+Enter / F5</span>}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
