import { useId, type ReactNode } from 'react';
import { RECORD_RADIUS, type Chart } from '../layout.ts';
import { Glow, INK, Shaded, Stroke } from './paint.tsx';
import { arch, disc, polygon, times } from './paths.ts';

const GROOVE_STEP = 26;

/** The record's light and its grooves, which ripple out behind the whole map. */
export function Ripples({ chart: { recordX, top, height } }: { chart: Chart }): ReactNode {
  const fade = useId();
  const rings = (step: number): string =>
    times(Math.ceil(recordX / step), (index) => disc(0, 0, 110 + index * step));
  return (
    <g transform={`translate(${recordX})`}>
      <Glow colour="#c8607c" rx={620} ry={Math.min(-top, top + height) + 40} opacity={0.45} />
      <linearGradient id={fade} gradientUnits="userSpaceOnUse" x2={0} y1={top} y2={top + height}>
        {[0, 1, 1, 0].map((opacity, index) => (
          <stop key={index} offset={index / 3} stopColor="#c8b4f0" stopOpacity={opacity} />
        ))}
      </linearGradient>
      <Stroke d={rings(GROOVE_STEP)} colour={`url(#${fade})`} width={1.2} opacity={0.055} />
      <Stroke d={rings(5 * GROOVE_STEP)} colour={`url(#${fade})`} width={1.2} opacity={0.08} />
    </g>
  );
}

/** Where every line ends. Its label is a door if there is a stage to play there. */
export function Record({ chart, isCleared }: { chart: Chart; isCleared: boolean }): ReactNode {
  const grooves = times(9, (index) => disc(0, 0, 27 + 4.4 * index));
  const sheen = polygon(14, -64, 38, -54, -38, 54, -14, 64);
  return (
    <g transform={`translate(${chart.recordX})`}>
      <Glow colour="#ffc0a8" rx={170} ry={170} opacity={0.7} />
      <Shaded d={disc(0, 0, RECORD_RADIUS)} top="#ffe2cc" foot="#e4a1a4" />
      <Stroke d={grooves} colour="#d68090" width={1.2} opacity={0.55} />
      <path d={sheen} fill="#fff" opacity={0.2} />
      {chart.finale ? (
        <g stroke="#8dffd2">
          <path d={disc(0, 0, 21)} fill={INK} strokeWidth={3} />
          <path
            d={arch(0, 9, 14, 19)}
            fill="#8dffd2"
            fillOpacity={isCleared ? 1 : 0.3}
            strokeWidth={2}
          />
        </g>
      ) : (
        <>
          <path d={disc(0, 0, 21)} fill="#d68090" />
          <Stroke d={disc(0, 0, 16)} colour="#ffe2cc" width={1} opacity={0.6} />
          <path d={disc(0, 0, 3)} fill={INK} />
        </>
      )}
    </g>
  );
}
