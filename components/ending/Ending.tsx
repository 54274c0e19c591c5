import type { ReactNode } from 'react';
import { stageAfter, WORLDS } from '../../src/stages/index.ts';
import { openMenu, showTitle, startStage } from '../../src/store/screens.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { WORLD_ART } from '../map/art/worlds.ts';
import { MenuList } from '../menus/MenuList.tsx';
import { Finale } from './Finale.tsx';
import { tallyOf } from './tally.ts';

/** Closes the main stages, where it offers the branches, and closes the last stage of all. */
export function Ending(): ReactNode {
  const next = stageAfter(useGameState((state) => state.stage));
  return next ? <Crossroads next={next.id} /> : <Finale />;
}

function Crossroads({ next }: { next: string }): ReactNode {
  const game = useGame();
  const t = useText();
  const bests = useGameState(({ progress }) => progress.bests);
  const { cleared, total } = tallyOf(bests);

  return (
    <Dialog label={t('ending.main.heading')} className="closing">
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
        <h1 className="display">{t('ending.main.heading')}</h1>
        <p className="prose">{t('ending.main.body')}</p>
        <p className="caption">{t('ending.tally', { cleared, total })}</p>
        <MenuList
          items={[
            ['ending.branches', () => startStage(game, next)],
            ['menu.stages', () => openMenu(game, 'stages')],
            ['menu.title', () => showTitle(game)],
          ]}
        />
      </div>
    </Dialog>
  );
}
