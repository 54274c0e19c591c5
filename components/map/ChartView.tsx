import { memo, useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { chooseStage } from '../../src/store/leaving.ts';
import { pointAt } from '../../src/store/map.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { Runner } from './art/Runner.tsx';
import { WORLD_ART } from './art/worlds.ts';
import './ChartView.css';
import { clockTime } from './clock-time.ts';
import { Graph } from './Graph.tsx';
import type { Chart, Commit, Row } from './layout.ts';

/** The style sheet turns the chart's units into px. */
function at(x: number, y: number): CSSProperties {
  return { '--x': x, '--y': y } as CSSProperties;
}

/** The graph, with a button over each commit. It scrolls where it cannot fit and stay legible. */
export function ChartView({ chart, chosen }: { chart: Chart; chosen: Commit }): ReactNode {
  const bests = useGameState(({ progress }) => progress.bests);
  const { top, width, height, trunk, islands, finale, recordX } = chart;
  const view = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const button = view.current?.querySelector<HTMLElement>('[aria-current="true"]');
    const reveal = (): void => button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    button?.focus({ preventScroll: true });
    // A commit that was clicked stays under the pointer, for the second click that plays it.
    if (!button?.matches(':hover')) reveal();
    addEventListener('resize', reveal);
    return () => removeEventListener('resize', reveal);
  }, [chosen]);

  const world = (row: Row, kind: Kind, x: number, y: number): ReactNode => (
    <World
      key={row.world.id}
      {...{ row, kind, x, y }}
      chosen={row.world === chosen.world ? chosen : undefined}
    />
  );
  return (
    <div ref={view} className="map-view">
      <div
        className="map-chart"
        style={{ '--top': top, '--width': width, '--height': height } as CSSProperties}
      >
        <Graph chart={chart} bests={bests} />
        {world(trunk, 'trunk', trunk.commits[0].x, 38)}
        {islands.map((island) => world(island, 'island', island.x, island.y + 29))}
        {finale && world(finale, 'finale', recordX, 92)}
        <div
          className="map-head"
          data-on-trunk={chosen.y === 0}
          style={at(chosen.x, chosen.y)}
          aria-hidden="true"
        >
          <span>HEAD</span>
          <Runner />
        </div>
      </div>
    </div>
  );
}

type Kind = 'trunk' | 'island' | 'finale';

interface WorldProps {
  row: Row;
  kind: Kind;
  /** The middle of its name. */
  x: number;
  y: number;
  /** Only if it is one of this world's. */
  chosen: Commit | undefined;
}

const World = memo(function World({ row, kind, x, y, chosen }: WorldProps): ReactNode {
  const game = useGame();
  const t = useText();
  const bests = useGameState(({ progress }) => progress.bests);
  const { world, commits } = row;
  const name = t(`world.${world.id}`);
  const cleared = commits.filter(({ stage }) => stage.id in bests).length;

  const labelOf = ({ stage }: Commit, index: number): string => {
    const params = { name: t.stage(stage.name), number: index + 1, total: commits.length };
    return stage.id in bests
      ? t('map.commit.cleared', { ...params, time: clockTime(bests[stage.id].ticks) })
      : t('map.commit', params);
  };
  const press = (commit: Commit): void => {
    game.sounds.send(commit === chosen ? 'menu-confirm' : 'menu-move');
    if (commit === chosen) chooseStage(game, commit.stage.id);
    else pointAt(game, commit.stage);
  };
  return (
    <fieldset
      className="map-world"
      data-kind={kind}
      aria-label={name}
      style={{ color: WORLD_ART[world.id].colour }}
    >
      <h2 style={at(x, y)}>
        <span className="display">{name}</span>
        {kind === 'island' && commits.length > 3 && ` ${cleared}/${commits.length}`}
      </h2>
      {commits.map((commit, index) => (
        <button
          key={commit.stage.id}
          type="button"
          style={at(commit.x, commit.y)}
          tabIndex={commit === chosen ? 0 : -1}
          aria-label={labelOf(commit, index)}
          aria-current={commit === chosen}
          aria-describedby={commit === chosen ? 'map-message' : undefined}
          data-autofocus={commit === chosen}
          data-cleared={commit.stage.id in bests}
          onClick={() => press(commit)}
        >
          {kind === 'trunk' && index + 1}
        </button>
      ))}
    </fieldset>
  );
});
