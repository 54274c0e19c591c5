import type { ReactNode } from 'react';
import type { DeskState, Traced } from '../../src/store/workshop/desk.ts';
import { cancelJob } from '../../src/store/workshop/jobs.ts';
import { keepAsSolution, watch } from '../../src/store/workshop/trial.ts';
import { Button } from '../common/Button.tsx';
import { useText, type Translate } from '../common/Text.tsx';
import { focusBoard, useDesk, useDeskState } from './desk-context.ts';
import { withCommas } from './words.ts';

const BARS = 110;

/** For a button that goes when it is pressed, and would take the focus with it. */
function thenLeave(act: () => void): () => void {
  return () => {
    act();
    focusBoard();
  };
}

export function SolverPanel(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const job = useDeskState((state) => state.job);
  const note = useDeskState((state) => state.jobNote);
  const route = useDeskState((state) => state.route);
  const isStale = useDeskState((state) => state.route?.file !== state.file);
  const summary = route && { seconds: route.seconds.toFixed(1), rewinds: route.rewinds };

  return (
    <section className="pane solver" aria-label={t('workshop.solver')}>
      <header>
        <h2>{t('workshop.solver')}</h2>
        <output>{route?.isClear && t(`workshop.route.${route.by}`, summary)}</output>
        {route && isStale && <span className="caption aside">{t('workshop.stale')}</span>}
      </header>
      {job && (
        <p className="solver-job">
          <progress aria-label={t(`workshop.${job.name}`)} value={job.share} />
          <span>{progressOf(job, t)}</span>
          <Button onPress={thenLeave(() => cancelJob(desk))}>{t('workshop.cancel')}</Button>
        </p>
      )}
      {note && <p role="alert">{t(note.text, note.params)}</p>}
      {!job && !note && !route && <p className="caption">{t('workshop.noRouteYet')}</p>}
      {route && !job && !note && <Waveform route={route} />}
      {route && (
        <footer>
          <ol>
            {route.steps.map(({ at, what }) => (
              <li key={at} data-step={what}>
                {t(`workshop.step.${what}`)}
              </li>
            ))}
          </ol>
          <Button onPress={() => watch(desk, route.file, route.script)}>
            {t('workshop.watch')}
          </Button>
          {route.by !== 'file' && (
            <Button onPress={thenLeave(() => keepAsSolution(desk, route.script))}>
              {t('workshop.keep')}
            </Button>
          )}
        </footer>
      )}
    </section>
  );
}

function progressOf({ progress }: NonNullable<DeskState['job']>, t: Translate): string {
  if (progress === undefined) return t('workshop.starting');
  if (typeof progress === 'string')
    return t('workshop.checking', { check: t(`audit.check.${progress}`) });
  const { lines, ticks, positions } = progress;
  if (lines !== undefined) return t('solve.shortening', { lines });
  return t('solve.searching', withCommas({ ticks, positions }));
}

/** The size of each delta along the route. Its slider marks a moment on the board. */
function Waveform({ route: { moments } }: { route: Traced }): ReactNode {
  const desk = useDesk();
  const t = useText();
  const marked = useDeskState((state) => state.moment);
  if (moments.length === 0) return null;
  const samples = Array.from(
    { length: BARS },
    (_, bar) => moments[Math.floor((bar * moments.length) / BARS)],
  );
  const most = Math.max(1, ...samples.map(({ bytes }) => bytes));
  return (
    <div className="solver-wave">
      <svg viewBox={`0 -1 ${BARS} 2`} preserveAspectRatio="none" aria-hidden="true">
        {samples.map(({ bytes, isRewind }, bar) => {
          const half = 0.1 + 0.9 * (bytes / most) ** 1.5;
          return (
            <rect
              key={bar}
              data-rewind={isRewind}
              x={bar}
              y={-half}
              width="0.55"
              height={2 * half}
            />
          );
        })}
      </svg>
      <input
        type="range"
        aria-label={t('workshop.moment')}
        max={moments.length - 1}
        value={marked ?? 0}
        onChange={({ target }) => desk.store.setState({ moment: target.valueAsNumber })}
      />
    </div>
  );
}
