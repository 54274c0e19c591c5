import type { ReactNode } from 'react';
import type { Device } from '../../src/input/bindings.ts';
import { PUZZLES, type TerminalId } from '../../src/terminals/puzzles.ts';
import { Button } from '../common/Button.tsx';
import { Text, useText } from '../common/Text.tsx';

export const HINT_COUNT = 3;

interface Props {
  id: TerminalId;
  shown: number;
  device: Device;
  onPick: (body: string) => void;
}

/** One at a time, so that the code stays in view: the idea, the shape, then an answer. */
export function Hints({ id, shown, device, onPick }: Props): ReactNode {
  const t = useText();
  const { answer, candidates } = PUZZLES[id];
  return (
    <div className="hints" aria-live="polite">
      {(shown === 1 || shown === 2) && (
        <p className="prose">
          <Text id={`terminal.${id}.${shown === 1 ? 'idea' : 'shape'}`} />
        </p>
      )}
      {device === 'pad' && shown < HINT_COUNT && <p className="caption">{t('editor.padHelp')}</p>}
      {shown === HINT_COUNT && (
        <div>
          <p className="prose">
            {t('editor.answer')} <code className="answer">{onOneLine(answer)}</code>
          </p>
          <p className="caption">{t(device === 'pad' ? 'editor.padPick' : 'editor.candidates')}</p>
          <Candidates bodies={candidates} onPick={onPick} />
        </div>
      )}
    </div>
  );
}

interface CandidateProps extends Pick<Props, 'onPick'> {
  bodies: readonly string[];
}

export function Candidates({ bodies, onPick }: CandidateProps): ReactNode {
  return [...new Set(bodies)].map((body) => (
    <Button key={body} className="candidate" onPress={() => onPick(body)}>
      {onOneLine(body)}
    </Button>
  ));
}

function onOneLine(body: string): string {
  return body.replace(/\s+/g, ' ');
}
