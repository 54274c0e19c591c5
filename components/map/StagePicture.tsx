import { createContext, useContext, useEffect, useRef, type ReactNode } from 'react';
import type { Stage } from '../../src/stages/stage.ts';

/** Draws a still of a stage on a canvas, at the size that it has on the page. */
export type PaintStage = (stage: Stage, canvas: HTMLCanvasElement) => void;

export const PaintStageContext = createContext<PaintStage | undefined>(undefined);

/** Longer than a held arrow takes to repeat, so that stages which are only passed are not painted. */
const SETTLE_MS = 130;

export function StagePicture({ stage }: { stage: Stage }): ReactNode {
  const paint = useContext(PaintStageContext);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const target = canvas.current;
    if (!paint || !target) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    target.dataset.stale = 'true';
    // This also reports once at the start.
    const sizes = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (target.clientWidth > 0) paint(stage, target);
        target.dataset.stale = 'false';
      }, SETTLE_MS);
    });
    sizes.observe(target);
    return () => {
      clearTimeout(timer);
      sizes.disconnect();
    };
  }, [paint, stage]);

  return <canvas ref={canvas} className="map-picture" aria-hidden="true" />;
}
