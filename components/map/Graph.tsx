import { memo, type ReactNode } from 'react';
import type { Progress } from '../../src/store/progress-file.ts';
import { Land } from './art/Land.tsx';
import { Glow, INK, mix, Stroke } from './art/paint.tsx';
import { disc, line, rounded } from './art/paths.ts';
import { Record, Ripples } from './art/Record.tsx';
import { WORLD_ART } from './art/worlds.ts';
import type { Chart, Commit, Island } from './layout.ts';

const CORNER = 26;
const DUSK = '#201840';

type Bests = Progress['bests'];

/** All of the map that is drawn. Moving along it draws none of this again. */
export const Graph = memo(function Graph({
  chart,
  bests,
}: {
  chart: Chart;
  bests: Bests;
}): ReactNode {
  const { top, width, height, islands, finale } = chart;
  const isMerged = finale?.commits.every(({ stage }) => stage.id in bests) ?? false;
  return (
    <svg className="map-graph" viewBox={`0 ${top} ${width} ${height}`} aria-hidden="true">
      <Ripples chart={chart} />
      {islands.map((island) => (
        <Land key={island.world.id} island={island} />
      ))}
      {islands.map((island) => (
        <Branch key={island.world.id} island={island} bests={bests} />
      ))}
      <Trunk chart={chart} bests={bests} isMerged={isMerged} />
      <Record chart={chart} isCleared={isMerged} />
    </svg>
  );
});

/** A world's line is bright from each cleared commit to the next, and all the way once all are. */
function Branch({ island, bests }: { island: Island; bests: Bests }): ReactNode {
  const { world, commits, fork, merge, y } = island;
  const { colour } = WORLD_ART[world.id];
  const cleared = commits.filter(({ stage }) => stage.id in bests);
  const open = commits.filter((commit) => !cleared.includes(commit));
  const isDone = open.length === 0;
  const each = (some: readonly Commit[], draw: (commit: Commit) => string): string =>
    some.map(draw).join('');
  const onward = (commit: Commit): string =>
    line(commit.x, y, (commits.at(commits.indexOf(commit) + 1) ?? commit).x, y);
  return (
    <>
      <Stroke
        d={rounded(merge, CORNER)}
        colour={mix(colour, DUSK, isDone ? 0 : 0.3)}
        width={isDone ? 3 : 1.8}
      />
      <Stroke d={rounded(fork, CORNER)} colour="#14102c" width={7} />
      <Stroke d={rounded(fork, CORNER)} colour={colour} width={3} />
      <Stroke d={each(open, onward)} colour={mix(colour, DUSK, 0.45)} width={3} />
      <Stroke d={each(cleared, onward)} colour={colour} width={4} />
      <path
        d={each(open, ({ x }) => disc(x, y, 7.5))}
        fill={INK}
        stroke={mix(colour, DUSK, 0.15)}
        strokeWidth={2.6}
      />
      <path
        d={each(cleared, ({ x }) => disc(x, y, 9.5))}
        fill={colour}
        stroke={INK}
        strokeWidth={2.5}
      />
      <Stroke
        d={each(cleared, ({ x }) => line(x - 4, y, x - 1, y + 3.4, x + 4.4, y - 3.4))}
        colour={INK}
        width={2.2}
      />
    </>
  );
}

function Trunk({
  chart,
  bests,
  isMerged,
}: {
  chart: Chart;
  bests: Bests;
  isMerged: boolean;
}): ReactNode {
  const { colour } = WORLD_ART.main;
  const { commits } = chart.trunk;
  const lastX = Math.max(
    ...commits.map(({ x }) => x),
    ...chart.islands.map(({ fork }) => fork[1][0] - CORNER),
  );
  const whole = line(20, 0, chart.recordX, 0);
  return (
    <>
      <Stroke d={whole} colour={colour} width={16} opacity={0.16} />
      <Stroke d={whole} colour={colour} width={3} strokeDasharray="1 9" />
      <Stroke d={isMerged ? whole : line(20, 0, lastX, 0)} colour={colour} width={6} />
      {commits.map(({ stage, x }) => (
        <g key={stage.id}>
          <Glow colour={colour} cx={x} rx={50} ry={50} opacity={0.5} />
          <path d={disc(x, 0, 19.5)} fill={INK} />
          <path
            d={disc(x, 0, 14.5)}
            fill={stage.id in bests ? colour : INK}
            stroke={colour}
            strokeWidth={2.6}
          />
        </g>
      ))}
    </>
  );
}
