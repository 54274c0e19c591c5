import type { ReactNode } from 'react';
import type { Rect } from '../../src/game/geometry.ts';
import type { Table } from '../../src/game/tables.ts';
import type { FunctionSite } from '../../src/store/function-work.ts';
import { argumentsOf, callOf } from '../../src/terminals/frame.ts';
import { useText } from '../common/Text.tsx';

/** In px of the stage, round what the picture is about. */
const MARGIN = 50;
/** More outlines than this would only be a blur. */
const MOST_STOPS = 40;

interface Props {
  site: FunctionSite;
  table: Table;
  row: number;
}

/** The stage in small, as one row of the table would leave it, and the same in words. */
export function EffectPicture({ site, table, row }: Props): ReactNode {
  const t = useText();
  const effects = site.effectsOf(table, row);
  if (effects.length === 0) return null;
  const words = effects.map(({ outcome, place }) => t(`effect.${outcome}`, { place }));
  return (
    <figure className="effect">
      <svg
        viewBox={viewOver([site.runner, ...effects.map(({ reach }) => reach)])}
        aria-hidden="true"
      >
        {site.solids.map((solid, index) => (
          <rect key={index} className="effect-solid" {...solid} />
        ))}
        {site.exits.map((exit, index) => (
          <rect key={index} className="effect-exit" rx={20} {...exit} />
        ))}
        {effects.map(({ layer, outcome, area, reach, stops }, index) => (
          <g key={index} data-layer={layer} data-outcome={outcome}>
            {outcome === 'moves' && <rect className="effect-track" {...reach} />}
            {stops.slice(0, MOST_STOPS).map((stop, at) => (
              <rect key={at} className="effect-stop" {...stop} />
            ))}
            <rect className="effect-piece" {...area} />
          </g>
        ))}
        <rect className="effect-runner" rx={12} {...site.runner} />
      </svg>
      <figcaption className="caption">
        <code>{callOf(site.signature, argumentsOf(site.signature)[row])}</code> {words.join(' · ')}
      </figcaption>
    </figure>
  );
}

function viewOver(areas: readonly Rect[]): string {
  const left = Math.min(...areas.map(({ x }) => x)) - MARGIN;
  const top = Math.min(...areas.map(({ y }) => y)) - MARGIN;
  const right = Math.max(...areas.map(({ x, width }) => x + width)) + MARGIN;
  const foot = Math.max(...areas.map(({ y, height }) => y + height)) + MARGIN;
  return `${left} ${top} ${right - left} ${foot - top}`;
}
