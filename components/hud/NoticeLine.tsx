import type { ReactNode } from 'react';
import type { State } from '../../src/store/state.ts';
import { useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';
import { Floating } from './Floating.tsx';
import type { LiveLayout } from './use-layout.ts';
import { noticeFor } from './notices.ts';

/** Terminals have lit the crystal, and its gate is still to be opened. */
function selectIsAnomaly({ stage, status }: State): boolean {
  const isShut = !status.gateOpen && stage.pieces.some(({ kind }) => kind === 'gate');
  return status.terminalsAccepted > 0 && status.crystal && isShut;
}

/** A prompt, a warning, or why play is holding still. */
export function NoticeLine({ layout }: { layout: LiveLayout | undefined }): ReactNode {
  const t = useText();
  const status = useGameState((state) => state.status);
  const demo = useGameState((state) => state.demo);
  const preferences = useGameState((state) => state.preferences);
  const beforeReset = useGameState((state) => state.beforeReset);
  const notice = noticeFor({ status, demo, preferences, beforeReset }, t);
  const anomaly = useGameState(selectIsAnomaly);
  // A change of device changes the keys' widths, and so where the notice fits.
  useGameState((state) => state.device);

  return (
    <Floating layout={layout} kind={anomaly ? 'headline' : 'notice'}>
      <output className="notice-place">
        {anomaly && <span className="anomaly display">{t('hud.anomaly')}</span>}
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
          </span>
        )}
        {notice?.code && <code className="notice-code">{notice.code}</code>}
      </output>
    </Floating>
  );
}
