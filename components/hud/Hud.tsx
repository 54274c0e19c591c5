import type { ReactNode } from 'react';
import { useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { ClearCard } from './ClearCard.tsx';
import './Hud.css';
import { NoticeLine } from './NoticeLine.tsx';
import { StageBadge } from './StageBadge.tsx';
import { TimelineMeter } from './TimelineMeter.tsx';

export function Hud(): ReactNode {
  const t = useText();
  const playing = useGameState((state) => state.screen === 'play');
  const cleared = useGameState(({ status, demo }) => status.cleared && !demo);
  const anomaly = useGameState(({ status }) => status.prompt === 'anomaly');
  return (
    <div className="hud" hidden={!playing}>
      <div className="hud-top">
        <TimelineMeter />
        <StageBadge />
      </div>
      {anomaly && <p className="anomaly display">{t('hud.anomaly')}</p>}
      {cleared && <ClearCard />}
      <NoticeLine />
    </div>
  );
}
