import type { ReactNode } from 'react';
import { WORLDS } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { chooseStage } from '../../src/store/leaving.ts';
import { Button } from '../common/Button.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { BackButton } from './BackButton.tsx';
import { StageMap } from './StageMap.tsx';
import './StageMenu.css';

export function StageMenu(): ReactNode {
  const t = useText();
  return (
    <Dialog label={t('menu.stages')}>
      <div className="panel stage-menu">
        <header>
          <h1>{t('menu.stages')}</h1>
        </header>
        <div className="panel-body">
          {WORLDS.map((world) => (
            <section key={world.id} className="chapter" data-row>
              <h2 className="caption">{t(`world.${world.id}`)}</h2>
              {world.stages.map((stage) => (
                <StageCard key={stage.id} stage={stage} />
              ))}
            </section>
          ))}
        </div>
        <footer>
          <BackButton />
          <p className="caption">{t('stages.note')}</p>
        </footer>
      </div>
    </Dialog>
  );
}

function StageCard({ stage }: { stage: Stage }): ReactNode {
  const game = useGame();
  const t = useText();
  const best = useGameState((state) => state.progress.bests[stage.id]);
  const current = useGameState((state) => state.stage === stage);
  return (
    <Button className="stage-card" first={current} onPress={() => chooseStage(game, stage.id)}>
      <StageMap stage={stage} />
      <span>
        <span className="stage-card-line">
          {stage.id.toUpperCase()}{' '}
          {best && (
            <span className="stage-best">
              <Icon name="check" />
              <span className="spoken-only">{t('stages.cleared')}</span>{' '}
              {t('hud.seconds', { seconds: (best.ticks / 60).toFixed(2) })}
            </span>
          )}
        </span>{' '}
        <strong>{t.stage(stage.name)}</strong>
      </span>
    </Button>
  );
}
