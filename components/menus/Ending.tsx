import type { ReactNode } from 'react';
import { stageAfter, STAGES, worldOf } from '../../src/stages/index.ts';
import { openMenu, showTitle, startStage } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { MenuList, type MenuItem } from './MenuList.tsx';

/** Closes the main stages, where it offers the remixes, and closes the remixes too. */
export function Ending(): ReactNode {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const bests = useGameState(({ progress }) => progress.bests);
  const part = worldOf(stage)?.id === 'main' ? 'main' : 'remix';
  const next = stageAfter(stage);
  const onward: MenuItem[] = next ? [['ending.remixes', () => startStage(game, next.id)]] : [];

  return (
    <Dialog label={t(`ending.${part}.heading`)} className="closing">
      <div className="farewell">
        <p className="farewell-marks">
          {STAGES.map(({ id }) => (
            <Icon key={id} name={id in bests ? 'diamond' : 'hollow-diamond'} />
          ))}
        </p>
        <h1 className="display">{t(`ending.${part}.heading`)}</h1>
        <p className="prose">{t(`ending.${part}.body`)}</p>
        <p className="caption">
          {t('ending.tally', {
            cleared: STAGES.filter(({ id }) => id in bests).length,
            total: STAGES.length,
          })}
        </p>
        <MenuList
          items={[
            ...onward,
            ['menu.stages', () => openMenu(game, 'stages')],
            ['menu.title', () => showTitle(game)],
          ]}
        />
      </div>
    </Dialog>
  );
}
