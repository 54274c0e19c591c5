import type { ReactNode } from 'react';
import { goOn, selectNextStage } from '../../src/store/screens.ts';
import { Button } from '../common/Button.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';
import { Floating } from './Floating.tsx';
import type { LiveLayout } from './use-layout.ts';

/** Not a dialog: play is still live beneath it, and a rewind takes the clear back. */
export function ClearCard({ layout }: { layout: LiveLayout | undefined }): ReactNode {
  const game = useGame();
  const t = useText();
  const result = useGameState((state) => state.result);
  const next = useGameState(selectNextStage);
  if (!result) return null;

  return (
    <Floating layout={layout} kind="card">
      <section className="panel clear-card" aria-label={t('clear.heading')}>
        <h2 className="display">{t('clear.heading')}</h2>
        <dl>
          <div>
            <dt className="caption">{t(result.isBest ? 'clear.best' : 'clear.time')}</dt>
            <dd>{t('hud.seconds', { seconds: result.seconds.toFixed(2) })}</dd>
          </div>
          <div>
            <dt className="caption">{t('clear.erased')}</dt>
            <dd className="clear-erased">
              {t('hud.seconds', { seconds: result.erased.toFixed(2) })}
            </dd>
          </div>
        </dl>
        <Button onPress={() => goOn(game)}>
          <KeyCap control="confirm" /> {t(next ? 'clear.next' : 'clear.finish')}
        </Button>
      </section>
    </Floating>
  );
}
