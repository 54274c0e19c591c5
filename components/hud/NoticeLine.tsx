import type { ReactNode } from 'react';
import { useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';
import { noticeFor } from './notices.ts';

/** The line at the foot of the stage: a prompt, a warning, or why play is holding still. */
export function NoticeLine(): ReactNode {
  const t = useText();
  const status = useGameState((state) => state.status);
  const demo = useGameState((state) => state.demo);
  const preferences = useGameState((state) => state.preferences);
  const beforeReset = useGameState((state) => state.beforeReset);
  const notice = noticeFor({ status, demo, preferences, beforeReset }, t);

  return (
    <output className="notice-place">
      {notice && (
        <span className="notice" data-urgent={notice.urgent}>
          <span>
            {notice.urgent && <Icon name="warning" />} {notice.text}
          </span>{' '}
          {notice.advice && (
            <span className="advice">
              <span className="advice-verb">{t(notice.advice.verb)}</span>{' '}
              {notice.advice.controls.map((control) => (
                <KeyCap key={control} control={control} />
              ))}
            </span>
          )}
          {notice.code && <code>{notice.code}</code>}
        </span>
      )}
    </output>
  );
}
