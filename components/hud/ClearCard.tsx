import type { ReactNode } from 'react';
import { stageAfter, worldOf } from '../../src/stages/index.ts';
import { setRemembering } from '../../src/store/progress.ts';
import { goOn, selectNextStage } from '../../src/store/screens.ts';
import { selectTrial } from '../../src/store/state.ts';
import { Button } from '../common/Button.tsx';
import { shortHash } from '../common/commit.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { KeyCap } from '../common/KeyCap.tsx';
import { ProgressNote } from '../common/ProgressNote.tsx';
import { useText } from '../common/Text.tsx';
import { AttemptButtons } from './AttemptButtons.tsx';
import './ClearCard.css';
import { Floating } from './Floating.tsx';
import type { LiveLayout } from './use-layout.ts';

/** Not a dialog: play is still live beneath it, and a rewind takes the clear back. */
export function ClearCard({ layout }: { layout: LiveLayout | undefined }): ReactNode {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const result = useGameState((state) => state.result);
  const next = useGameState(selectNextStage);
  const isRemembered = useGameState(({ preferences }) => preferences.rememberProgress);
  const problem = useGameState((state) => state.progressProblem);
  const isTrial = useGameState((state) => selectTrial(state) !== undefined);
  if (!result) return null;
  const world = worldOf(stage);
  const nextWorld = worldOf(stageAfter(stage) ?? stage);
  const onward =
    nextWorld && nextWorld !== world
      ? t('clear.nextWorld', { world: t(`world.${nextWorld.id}`) })
      : t('clear.next');

  return (
    <Floating layout={layout} kind="card">
      <section className="panel clear-card" aria-label={t('clear.heading')}>
        <h2 className="display">{t('clear.heading')}</h2>
        {stage.message && (
          <p className="clear-commit">
            <span>
              [{world && `${world.id} `}
              {shortHash(stage, game.services.hasher)}]
            </span>{' '}
            {t.stage(stage.message)}
          </p>
        )}
        <dl>
          <div>
            <dt className="caption">{t(result.isBest ? 'clear.best' : 'clear.time')}</dt>
            <dd>{t('hud.seconds', { seconds: result.seconds.toFixed(2) })}</dd>
          </div>
          <div>
            <dt className="caption">{t('clear.erased')}</dt>
            <dd className="clear-erased">
              {t('hud.seconds', { seconds: result.erased.toFixed(2) })}
            </dd>
          </div>
        </dl>
        <Button onPress={() => goOn(game)}>
          <KeyCap control="confirm" />{' '}
          {next ? onward : t(isTrial ? 'menu.toWorkshop' : 'clear.finish')}
        </Button>
        {result.script !== undefined && <AttemptButtons script={result.script} />}
        {(result.offersRemembering || problem) && (
          <div className="clear-remember caption">
            <output>
              <ProgressNote />
            </output>
            {!isRemembered && (
              <Button onPress={() => setRemembering(game, true)}>
                <KeyCap control="use" /> {t('progress.remember')}
              </Button>
            )}
          </div>
        )}
      </section>
    </Floating>
  );
}
