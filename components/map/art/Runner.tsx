import type { ReactNode } from 'react';
import { INK, Stroke } from './paint.tsx';
import { disc } from './paths.ts';

const LIMBS = 'M-3-15L-5-3H-2M3-15L4-3H7M-5-27L-9-17M5-27L9-18';
const SCARF = 'M4-32H-4Q-12-35-18-30T-30-28';

/** The runner, standing at the middle of its foot. */
export function Runner(): ReactNode {
  return (
    <svg className="map-runner" viewBox="-34 -52 68 52" aria-hidden="true">
      <Stroke d={LIMBS + SCARF} colour={INK} width={7.5} />
      <g fill="#e9eefc" stroke={INK} strokeWidth={1.8}>
        <rect x={-7} y={-32} width={14} height={19} rx={5} />
        <path d={disc(1, -41, 9.5)} />
      </g>
      <Stroke d={LIMBS} colour="#e9eefc" width={4} />
      <Stroke d="M2-41.5H9" colour={INK} width={6} />
      <Stroke d="M5-42H8" colour="#5fe6ff" width={1.8} />
      <Stroke d={SCARF} colour="#5fe6ff" width={4} />
    </svg>
  );
}
