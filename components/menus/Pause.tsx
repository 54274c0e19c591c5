import { useState, type ReactNode } from 'react';
import { resetStage } from '../../src/store/reset.ts';
import { openMenu, quit, resume, watchSolution } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { stageLabel } from '../common/stage-label.ts';
import { useText } from '../common/Text.tsx';
import { MenuList } from './MenuList.tsx';

const HINTS = ['nudge', 'insight'] as const;
const HINT_BUTTON = ['pause.nudge', 'pause.insight', 'pause.hideHints'] as const;
const CONTROLS = ['left', 'right', 'jump', 'rewind', 'fast', 'reset'] as const;

export function Pause({ covered }: { covered: boolean }): ReactNode {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const [hintsShown, setHintsShown] = useState(0);

  return (
    <Dialog label={t('pause.heading')} covered={covered}>
      <div className="panel pause">
        <header>
          <h1>{t('pause.heading')}</h1>
          <p className="caption">
            {stageLabel(stage, t)} · {t(`stage.${stage.id}.name`)}
          </p>
        </header>
        <div className="panel-body">
          <MenuList
            items={[
              ['menu.resume', () => resume(game)],
              ['menu.reset', () => resetStage(game)],
              [HINT_BUTTON[hintsShown], () => setHintsShown((hintsShown + 1) % HINT_BUTTON.length)],
              ['pause.watch', () => watchSolution(game)],
              ['menu.stages', () => openMenu(game, 'stages')],
              ['menu.settings', () => openMenu(game, 'settings')],
              ['menu.quit', () => quit(game)],
            ]}
          />
          <div className="pause-aside">
            <div aria-live="polite">
              {HINTS.slice(0, hintsShown).map((hint) => (
                <p key={hint} className="prose pause-hint">
                  {t(`stage.${stage.id}.${hint}`)}
                </p>
              ))}
            </div>
            {hintsShown === 0 && (
              <dl className="pause-controls" aria-label={t('pause.controls')}>
                {CONTROLS.map((action) => (
                  <div key={action}>
                    <dt>{t(`action.${action}`)}</dt>
                    <dd>
                      <KeyCap control={action} />
                    </dd>
                  </div>
                ))}
              </dl>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
