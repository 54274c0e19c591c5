import { memo, type ReactNode } from 'react';
import { WORLDS, type StageWorld } from '../../src/stages/index.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { shortHash } from '../common/commit.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Icon } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { WORLD_ART } from '../map/art/worlds.ts';
import './StoryLog.css';

/** Each world but the last has a lane, from the trunk outwards. The last is where they all meet. */
const LANES = WORLDS.slice(0, -1);

/** Every stage's message, in the order of play, beside a graph of the worlds as branches. */
export const StoryLog = memo(function StoryLog(): ReactNode {
  return WORLDS.map((world, index) => <Chapter key={world.id} world={world} lane={index} />);
});

function Chapter({ world, lane }: { world: StageWorld; lane: number }): ReactNode {
  const t = useText();
  const isMerge = lane === LANES.length;
  const open = LANES.slice(0, lane + 1).map((_, index) => index);
  const opening = open.map((at) => (isMerge ? curve(at, 0) : curve(at === lane ? 0 : at, at)));

  return (
    <div className="chapter" data-merge={isMerge} style={{ color: WORLD_ART[world.id].colour }}>
      <div className="chapter-part">
        <Lanes paths={opening} />
        <h2 className="display">{t(`world.${world.id}`)}</h2>
      </div>
      <div className="chapter-part">
        <Lanes paths={isMerge ? [] : open.map((at) => curve(at, at))} />
        <ol>
          {world.stages.map((stage) => (
            <Commit key={stage.id} stage={stage} lane={isMerge ? 0 : lane} />
          ))}
        </ol>
      </div>
    </div>
  );
}

function Commit({ stage, lane }: { stage: Stage; lane: number }): ReactNode {
  const { hasher } = useGame().services;
  const t = useText();
  const isCleared = useGameState(({ progress }) => stage.id in progress.bests);
  return (
    <li data-cleared={isCleared}>
      <span className="chapter-mark">
        <span style={{ left: `${(100 * (lane + 0.5)) / LANES.length}%` }}>
          <Icon name={isCleared ? 'diamond' : 'hollow-diamond'} />
        </span>
      </span>
      <code aria-hidden>{shortHash(stage, hasher)}</code>
      <span className="chapter-message">
        {t.stage(stage.message ?? stage.name)}
        {!isCleared && <span className="spoken-only"> {t('ending.uncleared')}</span>}
      </span>
    </li>
  );
}

/** One path for each lane, stretched over the height of what it stands beside. */
function Lanes({ paths }: { paths: readonly string[] }): ReactNode {
  const lines = paths.map((path, lane) => (
    <path key={lane} d={path} stroke={WORLD_ART[LANES[lane].id].colour} />
  ));
  return (
    <svg viewBox={`-0.5 0 ${LANES.length} 1`} preserveAspectRatio="none" aria-hidden>
      {lines.toReversed()}
    </svg>
  );
}

function curve(from: number, to: number): string {
  return `M${from} 0C${from} 0.6 ${to} 0.4 ${to} 1`;
}
