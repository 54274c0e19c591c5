import { useMemo, type ReactNode } from 'react';
import type { Moment } from '../../src/workshop/route.ts';
import { useDeskState } from './desk-context.ts';
import { Badge, pathThrough } from './shapes.tsx';

/** In the stage's px. A rewind retraces the way out, so it is drawn beside it. */
const REWIND_LIFT = 9;
/** A longer step is a hop or a patch, and no journey. */
const LEAP = 90;

function pathOf(moments: readonly Moment[], isRewind: boolean): string {
  const stretches: Moment[][] = [];
  for (const [index, moment] of moments.entries()) {
    if (moment.isRewind !== isRewind) continue;
    const last = moments[index - 1];
    const goesOn =
      last?.isRewind === isRewind && Math.hypot(moment.x - last.x, moment.y - last.y) < LEAP;
    if (!goesOn) stretches.push([]);
    stretches.at(-1)!.push({ ...moment, y: moment.y - (isRewind ? REWIND_LIFT : 0) });
  }
  return stretches.map(pathThrough).join('');
}

/** The route on show: cyan forwards, and purple where it rewinds. */
export function Thread({ pixel }: { pixel: number }): ReactNode {
  const route = useDeskState((state) => state.route);
  const isStale = useDeskState((state) => state.route?.file !== state.file);
  const marked = useDeskState(({ moment }) => route?.moments[moment ?? -1]);
  const paths = useMemo(
    () => route && [false, true].map((back) => pathOf(route.moments, back)),
    [route],
  );
  if (!route || !paths) return null;
  return (
    <g opacity={isStale ? 0.55 : 1}>
      <path className="mark-thread" d={paths[0]} />
      <path className="mark-thread rewind" d={paths[1]} />
      {route.steps.map(({ at, what }, index) => {
        const { x, y } = route.moments[at];
        const lift = what === 'rewind' ? 62 : 36;
        return (
          <Badge key={at} className={what} at={{ x, y: y - lift * pixel }} pixel={pixel}>
            {String(index + 1)}
          </Badge>
        );
      })}
      {marked && (
        <rect
          className="mark-selected"
          x={marked.x - 15}
          y={marked.y - 24}
          width="30"
          height="48"
          rx="15"
        />
      )}
    </g>
  );
}
