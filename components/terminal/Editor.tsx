import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import type { Draft, TerminalWork } from '../../src/store/state.ts';
import { PUZZLES, TERMINAL_IDS, type TerminalId } from '../../src/terminals/puzzles.ts';
import type { Span } from '../../src/terminals/verdict.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { Text, useText } from '../common/Text.tsx';
import { Buttons, HintButton } from './Buttons.tsx';
import { indented } from './code-view.ts';
import './Editor.css';
import { HINT_COUNT, Hints } from './Hints.tsx';
import { useCode } from './use-code.ts';
import { VerdictBox } from './VerdictBox.tsx';

interface Props {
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
export function Editor(props: Props): ReactNode {
  const { id, work, lit, device, onCheck, onHints, onClose } = props;
  const { verdict, hintsShown } = work;
  const t = useText();
  const puzzle = PUZZLES[id];
  const total = TERMINAL_IDS.length;
  const hintButton = useRef<HTMLButtonElement>(null);

  const check = (): void => onCheck(code.current?.body ?? '');
  const nextHint = (): void => onHints((hintsShown + 1) % (HINT_COUNT + 1));
  const buttons = (): void => hintButton.current?.focus();
  const { panel, host, code, resetCode } = useCode({
    id,
    exercise: puzzle,
    draft: work.draft,
    verdict,
    device,
    onEdit: props.onEdit,
    shortcuts: { close: onClose, check, hint: nextHint, buttons },
  });
  const pick = (body: string): void => {
    code.current?.replaceBody(indented(body));
    check();
  };

  // The code, the replies and the buttons together are never taller than the panel, and end it.
  const reveal = useEffectEvent((selector: string, fault?: Span) => {
    const reply = panel.current?.querySelector<HTMLElement>(selector);
    const page = reply?.closest('.editor');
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
            verb={t('editor.check')}
            onClose={onClose}
            onReset={resetCode}
            onCheck={check}
          >
            <HintButton ref={hintButton} device={device} shown={hintsShown} onPress={nextHint} />
          </Buttons>
        </div>
      </div>
    </Dialog>
  );
}
