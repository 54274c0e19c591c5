import type { ReactNode } from 'react';
import type { Stage } from '../../src/stages/stage.ts';

/** A thumbnail of a stage, drawn from its own data. */
export function StageMap({ stage }: { stage: Stage }): ReactNode {
  return (
    <svg className="stage-map" viewBox="0 0 1280 720" aria-hidden="true">
      {stage.solids.map((solid, index) => (
        <rect key={index} {...solid} />
      ))}
      {stage.pieces.map(({ kind, layer, rect }, index) => (
        <rect key={index} data-kind={kind} data-layer={layer} {...rect} />
      ))}
      <circle cx={stage.spawn.x + 15} cy={stage.spawn.y + 18} r={30} />
    </svg>
  );
}
