import type { ReactNode } from 'react';
import type { Island } from '../layout.ts';
import { Glow, mix, Shaded, tonesOf } from './paint.tsx';
import { polygon, scatter, times } from './paths.ts';
import { WORLD_ART } from './worlds.ts';

/** A floating rock, with its world's landmark on it. */
export function Land({ island: { world, x, y, width } }: { island: Island }): ReactNode {
  const { colour, landmark } = WORLD_ART[world.id];
  const seed = colour.charCodeAt(2) + width;
  const half = width / 2 + 12;
  const teeth = 2 * Math.round(width / 36);
  const edge = Array.from({ length: teeth + 1 }, (_, index) => {
    const along = index / teeth;
    const jag = index % 2 ? scatter(seed + index, 5, 16) : scatter(seed + index, -3, 2);
    const depth = 20 + 29 * Math.sin(along * Math.PI) + jag;
    return [half * (2 * along - 1), index % teeth === 0 ? 0 : depth];
  });
  const facets = times(teeth / 2, (index) => {
    const [tip, notch] = edge.slice(2 * index + 1);
    return polygon(...tip, tip[0] + 4, 0, ...notch);
  });
  const pebbles = times(3, (index) => {
    const across = half * scatter(seed + index + 30, 0.68, 0.92) * (index % 2 ? 1 : -1);
    const down = scatter(seed + index + 40, 48, 60);
    const size = scatter(seed + index + 50, 2.5, 5.5);
    return polygon(across - size, down, across + size, down - 1, across, down + 1.6 * size);
  });

  return (
    <g transform={`translate(${x} ${y})`}>
      <Glow colour={colour} cy={-20} rx={0.85 * width} ry={98} opacity={0.42} />
      {landmark && (
        <g transform={`scale(${Math.min(1, width / landmark.width)})`}>
          <landmark.Draw {...tonesOf(colour)} />
        </g>
      )}
      <Shaded
        d={polygon(...edge.flat())}
        top={mix(colour, '#100c24', 0.7)}
        foot="#0d0b20"
        stroke={colour}
        strokeOpacity={0.35}
      />
      <path d={facets} fill={colour} opacity={0.07} />
      <path d={pebbles} fill={mix(colour, '#100c24', 0.6)} />
    </g>
  );
}
