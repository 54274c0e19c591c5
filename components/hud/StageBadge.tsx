import type { ReactNode } from 'react';
import { selectTrial } from '../../src/store/state.ts';
import { useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { KeyCap } from '../common/KeyCap.tsx';
import { stageLabel } from '../common/stage-label.ts';
import { useText } from '../common/Text.tsx';

/** Which stage this is, and the facts that a rewind will not take away. */
export function StageBadge(): ReactNode {
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const lit = useGameState(({ status }) => status.crystal);
  const count = useGameState(({ status }) => status.terminalsAccepted);
  const muted = useGameState(({ preferences }) => preferences.muted);
  const isTrial = useGameState((state) => selectTrial(state) !== undefined);
  const isProven = useGameState(({ proof }) =>
    proof?.stage === stage ? proof.isProven : undefined,
  );
  const total = stage.pieces.filter(({ kind }) => kind === 'terminal').length;
  const hasFixedPoint = stage.pieces.some(
    ({ kind, layer }) => kind === 'crystal' && layer === 'fixed',
  );
  const darkFact = total > 0 ? t('hud.terminals', { count, total }) : t('hud.crystalDark');

  return (
    <div key={stage.id} className="badge">
      <p className="badge-number">
        {stageLabel(stage, t)}
        {isProven !== undefined && ` · ${t(isProven ? 'hud.proven' : 'hud.unproven')}`}
      </p>
      <h1 className="display">{t.stage(stage.name)}</h1>
      <div className="badge-facts">
        {hasFixedPoint && (
          <p className="badge-crystal" data-lit={lit}>
            <Icon name={lit ? 'diamond' : 'hollow-diamond'} />{' '}
            {lit ? t('hud.crystalHeld') : darkFact}
          </p>
        )}

        <p className="badge-pause">
          <KeyCap control="pause" /> {t(isTrial ? 'verb.edit' : 'verb.pause')}
        </p>
        {muted && (
          <p>
            <Icon name="muted" /> <span className="badge-muted">{t('hud.muted')}</span>
          </p>
        )}
      </div>
    </div>
  );
}
