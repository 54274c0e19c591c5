import type { CSSProperties, ReactNode } from 'react';
import { chooseStage } from '../../src/store/leaving.ts';
import { pointAt } from '../../src/store/map.ts';
import { watchFromMap } from '../../src/store/screens.ts';
import { Button } from '../common/Button.tsx';
import { shortHash } from '../common/commit.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { KeyCap } from '../common/KeyCap.tsx';
import { useText } from '../common/Text.tsx';
import { WORLD_ART } from './art/worlds.ts';
import { BestRunView } from './BestRunView.tsx';
import { clockTime } from './clock-time.ts';
import type { Commit } from './layout.ts';
import './StagePanel.css';
import { StagePicture } from './StagePicture.tsx';

export function StagePanel({ commit }: { commit: Commit }): ReactNode {
  const game = useGame();
  const t = useText();
  const { stage, world } = commit;
  const name = t.stage(stage.name);
  return (
    <section
      className="map-panel"
      aria-label={name}
      style={{ '--world': WORLD_ART[world.id].colour } as CSSProperties}
    >
      <StagePicture stage={stage} />
      <div className="map-about">
        <p className="map-place caption">
          <strong>{t(`world.${world.id}`)}</strong>
          {world.stages.indexOf(stage) + 1} / {world.stages.length}
        </p>
        <h2 className="display">{name}</h2>
        <p className="map-hash caption">{shortHash(stage, game.services.hasher)}</p>
        <p id="map-message">{stage.message && t.stage(stage.message)}</p>
      </div>
      <BestRunView stage={stage} />
      <Log commit={commit} />
      <div className="map-actions">
        <Button className="map-play" onPress={() => chooseStage(game, stage.id)}>
          <Icon name="play" /> {t('map.play')} <KeyCap control="confirm" />
        </Button>
        <Button title={t('pause.watch')} onPress={() => watchFromMap(game, stage)}>
          {t('map.watch')} <KeyCap control="use" />
        </Button>
      </div>
    </section>
  );
}

/** The chosen world's stages by name, for a pointer. The chart's own buttons say all of it aloud. */
function Log({ commit: { stage: chosen, world } }: { commit: Commit }): ReactNode {
  const game = useGame();
  const t = useText();
  const bests = useGameState(({ progress }) => progress.bests);
  return (
    <div className="map-log" aria-hidden="true">
      {world.stages.map((stage) => (
        <button
          key={stage.id}
          type="button"
          tabIndex={-1}
          data-chosen={stage === chosen}
          data-cleared={stage.id in bests}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pointAt(game, stage)}
        >
          <span>{t.stage(stage.name)}</span>
          <span className="caption">
            {stage.id in bests ? clockTime(bests[stage.id].ticks) : '–'}
          </span>
        </button>
      ))}
    </div>
  );
}
