import type { ReactNode } from 'react';
import { isShownWhole, OVERVIEW_SHARE } from '../../src/store/framing.ts';
import { leaveForTitle } from '../../src/store/leaving.ts';
import { resetStage } from '../../src/store/reset.ts';
import {
  openMenu,
  resume,
  showStageHints,
  showWorkshop,
  watchSolution,
} from '../../src/store/screens.ts';
import { selectTrial } from '../../src/store/state.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { stageLabel } from '../common/stage-label.ts';
import { useText } from '../common/Text.tsx';
import { AttemptButtons } from '../hud/AttemptButtons.tsx';
import { KeyList } from './KeyList.tsx';
import { MenuList, type MenuItem } from './MenuList.tsx';
import './Pause.css';
import { quitItem } from './quit-item.ts';

export function Pause(): ReactNode {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const hintsShown = useGameState((state) => state.hintsShown[stage.id] ?? 0);
  const graphicsLost = useGameState(({ system }) => system.graphicsLost);
  const script = useGameState(({ status, result }) =>
    status.cleared ? result?.script : undefined,
  );
  const isTrial = useGameState((state) => selectTrial(state) !== undefined);
  const backItem: MenuItem = ['menu.toWorkshop', () => showWorkshop(game)];
  const { hints, solution } = stage;
  const fits = isShownWhole(stage.size);
  const hintItem: MenuItem =
    hintsShown >= hints.length
      ? ['pause.hideHints', () => showStageHints(game, 0)]
      : [hintsShown ? 'pause.insight' : 'pause.nudge', () => showStageHints(game, hintsShown + 1)];
  const watchItem: MenuItem = ['pause.watch', () => watchSolution(game)];

  return (
    <Dialog label={t('pause.heading')} className={fits ? '' : 'under-overview'}>
      {!fits && <div className="overview" style={{ height: `${100 * OVERVIEW_SHARE}vh` }} />}
      <div className="panel pause">
        <header>
          <h1>{t('pause.heading')}</h1>
          <p className="caption">
            {stageLabel(stage, t)} · {t.stage(stage.name)}
          </p>
        </header>
        <div className="panel-body">
          <MenuList
            items={[
              ['menu.resume', () => resume(game)],
              ...(isTrial ? [backItem] : []),
              ['menu.reset', () => resetStage(game)],
              ...(hints.length > 0 ? [hintItem] : []),
              ...(solution === undefined ? [] : [watchItem]),
              ['menu.stages', () => openMenu(game, 'stages')],
              ['menu.settings', () => openMenu(game, 'settings')],
              ['menu.title', () => leaveForTitle(game)],
              ...quitItem(game),
            ]}
          />
          <div className="pause-aside">
            {script !== undefined && <AttemptButtons script={script} />}
            <div aria-live="polite">
              {graphicsLost && (
                <p ref={reveal} className="prose pause-hint">
                  {t('pause.graphicsLost')}
                </p>
              )}
              {hints.slice(0, hintsShown).map((hint, index) => (
                <p key={index} ref={reveal} className="prose pause-hint">
                  {t.stage(hint)}
                </p>
              ))}
            </div>
            {hintsShown === 0 && <KeyList stage={stage} />}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function reveal(paragraph: HTMLElement | null): void {
  paragraph?.scrollIntoView({ block: 'nearest' });
}
