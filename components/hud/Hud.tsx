import { useRef, type ReactNode } from 'react';
import { useGameState } from '../common/game-context.ts';
import { ClearCard } from './ClearCard.tsx';
import './Hud.css';
import './compact.css';
import { NoticeLine } from './NoticeLine.tsx';
import { StageBadge } from './StageBadge.tsx';
import { TimelineMeter } from './TimelineMeter.tsx';
import { useLayout } from './use-layout.ts';

export function Hud(): ReactNode {
  const playing = useGameState((state) => state.screen === 'play');
  const cleared = useGameState(({ status, demo }) => status.cleared && !demo);
  const hud = useRef<HTMLDivElement>(null);
  const layout = useLayout(hud);
  // Behind a menu it keeps its size, so that the camera stays where it is.
  return (
    <div ref={hud} className="hud" style={{ visibility: playing ? undefined : 'hidden' }}>
      <div className="hud-top">
        <TimelineMeter />
        <StageBadge />
      </div>
      {cleared && <ClearCard layout={layout} />}
      <NoticeLine layout={layout} />
    </div>
  );
}
