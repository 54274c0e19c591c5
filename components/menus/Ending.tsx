import type { ReactNode } from 'react';
import { stageAfter, STAGES, WORLDS } from '../../src/stages/index.ts';
import { openMenu, showTitle, startStage } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { WORLD_ART } from '../map/art/worlds.ts';
import { MenuList, type MenuItem } from './MenuList.tsx';

/** Closes the main stages, where it offers the branches, and closes the last stage of all. */
export function Ending(): ReactNode {
  const game = useGame();
  const t = useText();
  const next = stageAfter(useGameState((state) => state.stage));
  const bests = useGameState(({ progress }) => progress.bests);
  const cleared = STAGES.filter(({ id }) => id in bests).length;
  const part = next ? 'main' : 'last';
  const onward: MenuItem[] = next ? [['ending.branches', () => startStage(game, next.id)]] : [];

  return (
    <Dialog label={t(`ending.${part}.heading`)} className="closing">
      <div className="farewell">
        <p className="farewell-marks">
          {WORLDS.map((world) => (
            <span key={world.id} style={{ color: WORLD_ART[world.id].colour }}>
              {world.stages.map(({ id }) => (
                <Icon key={id} name={id in bests ? 'diamond' : 'hollow-diamond'} />
              ))}
            </span>
          ))}
        </p>
        <h1 className="display">{t(`ending.${part}.heading`)}</h1>
        <p className="prose">
          {t(next || cleared === STAGES.length ? `ending.${part}.body` : 'ending.last.unfinished')}
        </p>
        <p className="caption">{t('ending.tally', { cleared, total: STAGES.length })}</p>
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
