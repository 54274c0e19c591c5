import type { Meter } from '../../src/store/meter.ts';

export const WAVE_WIDTH = 330;
export const WAVE_HEIGHT = 46;

const AXIS = 29;
const TALLEST = 13;
/** Half a bar's height for each byte of a delta. */
const HEIGHT_PER_BYTE = 2;

type Stroke = 'past' | 'erased' | 'unused' | 'playhead' | 'crystal';

/** The TIMELINE bar, as SVG path data. */
export function waveformOf({ bars, playhead, crystal }: Meter): Record<Stroke, string> {
  const draw = (some: Meter['bars']): string =>
    some.map(({ at, bytes }) => upright(at, Math.min(bytes * HEIGHT_PER_BYTE, TALLEST))).join('');
  return {
    past: draw(bars.filter(({ at }) => at < playhead)),
    erased: draw(bars.filter(({ at }) => at >= playhead)),
    unused: `M${WAVE_WIDTH} ${AXIS}H${xOf(Math.max(playhead, bars.at(-1)?.at ?? 0))}`,
    playhead: upright(playhead, TALLEST + 2),
    crystal: crystal === undefined ? '' : `M${xOf(crystal)} 1l4.5 5.5-4.5 5.5-4.5-5.5z`,
  };
}

function upright(place: number, halfHeight: number): string {
  const half = Math.max(halfHeight, 1);
  return `M${xOf(place)} ${(AXIS - half).toFixed(1)}v${(2 * half).toFixed(1)}`;
}

function xOf(place: number): string {
  return (place * WAVE_WIDTH).toFixed(1);
}
