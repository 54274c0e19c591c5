import { useEffect, useState, type ReactNode } from 'react';
import type { Judge } from '../../src/game/replay.ts';
import type { Stage } from '../../src/stages/stage.ts';
import { loadJudge, needsJudge } from '../../src/store/demo.ts';
import type { BestRun } from '../../src/store/progress-file.ts';
import { TRACE_BARS, traceOf, type Trace } from '../../src/store/trace.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import { line, polygon } from './art/paths.ts';
import { clockTime } from './clock-time.ts';

const BAR_STEP = 5;
const AXIS = 28;
const TALLEST = 14;

/** A stage's best time, and what its script shows when it is played again. */
export function BestRunView({ stage }: { stage: Stage }): ReactNode {
  const t = useText();
  const best = useGameState(({ progress }): BestRun | undefined => progress.bests[stage.id]);
  const trace = useTrace(stage, best);
  return (
    <div className="map-best">
      <dl>
        <div>
          <dt className="caption">{t('map.best')}</dt>
          <dd>{best ? clockTime(best.ticks) : '–'}</dd>
        </div>
        <div>
          <dt className="caption">{t('map.rewinds')}</dt>
          <dd>{trace?.rewinds ?? '–'}</dd>
        </div>
      </dl>
      <Waveform trace={trace} />
    </div>
  );
}

function useTrace(stage: Stage, best: BestRun | undefined): Trace | undefined {
  const { hasher } = useGame().services;
  const [done, setDone] = useState<{ of: BestRun; trace: Trace | undefined }>();
  useEffect(() => {
    if (!best) return undefined;
    let isWanted = true;
    const work = (slices: ReturnType<typeof traceOf>): void => {
      const slice = isWanted ? slices.next() : undefined;
      if (slice?.done) setDone({ of: best, trace: slice.value });
      else if (slice) setTimeout(work, 0, slices);
    };
    const begin = (judge?: Judge): unknown =>
      setTimeout(work, 0, traceOf(stage, best, hasher, judge));
    // If the judge cannot be loaded, the run goes without its picture.
    if (needsJudge(stage)) loadJudge().then(begin, () => {});
    else begin();
    return () => {
      isWanted = false;
    };
  }, [stage, best, hasher]);
  return done?.of === best ? done?.trace : undefined;
}

/** With no run to show, a row of dots. */
function Waveform({ trace }: { trace: Trace | undefined }): ReactNode {
  const { bars = [], crystal } = trace ?? {};
  const most = Math.max(1, ...bars.map(({ bytes }) => bytes));
  const xOf = (bar: number): number => (bar + 0.5) * BAR_STEP;
  const strokes = (backwards: boolean): string =>
    bars
      .map(({ bytes, isRewind }, bar) => {
        const half = (TALLEST * bytes) / most;
        return isRewind === backwards ? line(xOf(bar), AXIS - half, xOf(bar), AXIS + half) : '';
      })
      .join('');
  const diamond = (x: number): string => polygon(x, 0, x + 4, 5.5, x, 11, x - 4, 5.5);
  return (
    <svg className="map-wave" viewBox={`0 0 ${TRACE_BARS * BAR_STEP} 44`} aria-hidden="true">
      <path
        d={line(xOf(0), AXIS, xOf(TRACE_BARS), AXIS)}
        stroke="#34305c"
        strokeDasharray={`0 ${BAR_STEP}`}
      />
      <path d={strokes(false)} stroke="var(--cyan)" />
      <path d={strokes(true)} stroke="var(--purple)" />
      {crystal !== undefined && <path d={diamond(xOf(crystal))} fill="var(--yellow)" />}
    </svg>
  );
}
