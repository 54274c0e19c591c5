import type { ReactNode } from 'react';
import type { Verdict } from '../../src/terminals/verdict.ts';
import { Icon, type IconName } from '../common/Icon.tsx';
import { Text, useText } from '../common/Text.tsx';

const ICONS: Record<Verdict['verdict'], IconName> = {
  correct: 'check',
  'compile-error': 'cross',
  'wrong-result': 'cross',
  unsupported: 'warning',
};

interface Props {
  verdict: Verdict | undefined;
  /** In place of the verdict's own. */
  heading?: string;
}

/** The live region is always there, or a screen reader would miss the first verdict. */
export function VerdictBox({ verdict, heading }: Props): ReactNode {
  const t = useText();
  return (
    <output className="verdict-place">
      {verdict && (
        <span className="verdict" data-verdict={verdict.verdict}>
          <span>
            <strong>
              <Icon name={ICONS[verdict.verdict]} />{' '}
              {heading ?? verdict.code ?? t(`verdict.${verdict.verdict}`)}
            </strong>{' '}
            <Text id={verdict.message.key} params={verdict.message.params} />
          </span>{' '}
          {verdict.note && (
            <span className="verdict-note">
              <Text id={verdict.note.key} params={verdict.note.params} />
            </span>
          )}
        </span>
      )}
    </output>
  );
}
