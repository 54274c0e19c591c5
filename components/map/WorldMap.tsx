import { memo, useMemo, type ReactNode } from 'react';
import type { Direction } from '../../src/input/commands.ts';
import { WORLDS } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { pointAt, selectMapStage } from '../../src/store/map.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { ProgressNote } from '../common/ProgressNote.tsx';
import { useText } from '../common/Text.tsx';
import { BackButton } from '../menus/BackButton.tsx';
import { Sky } from './art/Sky.tsx';
import { WORLD_ART } from './art/worlds.ts';
import { ChartView } from './ChartView.tsx';
import { chartOf, type Commit, type MapWorld } from './layout.ts';
import { StagePanel } from './StagePanel.tsx';
import { commitToward } from './steering.ts';
import './WorldMap.css';

/** The stage menu: every stage as a commit, and every world as a branch. */
export function WorldMap({ worlds = WORLDS }: { worlds?: readonly MapWorld[] }): ReactNode {
  const game = useGame();
  const t = useText();
  const chart = useMemo(() => chartOf(worlds), [worlds]);
  const commitOf = (wanted: Stage): Commit =>
    chart.commits.find(({ stage }) => stage === wanted) ?? chart.commits[0];
  const chosen = commitOf(useGameState(selectMapStage));

  const move = (direction: Direction): void => {
    // From the store, since two presses can come before the next render.
    const from = commitOf(selectMapStage(game.store.getState()));
    pointAt(game, (commitToward(chart, from, direction) ?? from).stage);
  };
  return (
    <Dialog label={t('menu.stages')} className="world-map" onMove={move}>
      <Sky />
      <Tally worlds={worlds} />
      <ChartView chart={chart} chosen={chosen} />
      <StagePanel commit={chosen} />
      <footer className="caption">
        <span className="map-keys">
          <kbd>← →</kbd> {t('map.alongKeys')} <kbd>↑ ↓</kbd> {t('map.acrossKeys')}
        </span>
        <BackButton />
        <p>
          <ProgressNote />
        </p>
      </footer>
    </Dialog>
  );
}

const Tally = memo(function Tally({ worlds }: { worlds: readonly MapWorld[] }): ReactNode {
  const t = useText();
  const bests = useGameState(({ progress }) => progress.bests);
  const all = worlds.flatMap(({ stages }) => stages);
  const cleared = all.filter(({ id }) => id in bests).length;
  return (
    <header>
      <h1 className="display">{t('menu.stages')}</h1>
      <p className="caption">{t('map.tally', { cleared, total: all.length })}</p>
      <div className="map-ticks">
        {worlds.map((world) => (
          <span key={world.id} style={{ color: WORLD_ART[world.id].colour }}>
            {world.stages.map(({ id }) => (
              <i key={id} data-cleared={id in bests} />
            ))}
          </span>
        ))}
      </div>
    </header>
  );
});
