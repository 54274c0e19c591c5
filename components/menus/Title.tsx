import type { ReactNode } from 'react';
import { STAGE_IDS } from '../../src/stages/index.ts';
import { openMenu, showWorkshop, startStage } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame } from '../common/game-context.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';
import { MenuList } from './MenuList.tsx';
import { quitItem } from './quit-item.ts';
import './Title.css';

export function Title(): ReactNode {
  const game = useGame();
  const t = useText();
  return (
    <Dialog label="UNRUN" className="title">
      <h1 className="display logo">
        <span>UN</span>RUN
      </h1>
      <p className="prose">{t('title.tagline')}</p>
      <MenuList
        items={[
          ['menu.play', () => startStage(game, STAGE_IDS[0])],
          ['menu.stages', () => openMenu(game, 'stages')],
          ['menu.settings', () => openMenu(game, 'settings')],
          ['menu.workshop', () => showWorkshop(game)],
          ...quitItem(game),
        ]}
      />
      <p className="caption title-keys">
        <span>
          <KeyCap control="up" /> <KeyCap control="down" /> {t('menu.choose')}
        </span>
        <span>
          <KeyCap control="confirm" /> {t('menu.confirm')}
        </span>
      </p>
    </Dialog>
  );
}
