import type { ReactNode } from 'react';
import type { State } from '../../src/store/state.ts';
import { useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { ClearCard } from './ClearCard.tsx';
import './Hud.css';
import { NoticeLine } from './NoticeLine.tsx';
import { StageBadge } from './StageBadge.tsx';
import { TimelineMeter } from './TimelineMeter.tsx';

/** Terminals have lit the crystal, and its gate is still to be opened. */
function selectIsAnomaly({ stage, status }: State): boolean {
  const isShut = !status.gateOpen && stage.pieces.some(({ kind }) => kind === 'gate');
  return status.terminalsAccepted > 0 && status.crystal && isShut;
}

export function Hud(): ReactNode {
  const t = useText();
  const playing = useGameState((state) => state.screen === 'play');
  const cleared = useGameState(({ status, demo }) => status.cleared && !demo);
  const anomaly = useGameState(selectIsAnomaly);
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
