import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../common/game-context.ts';
import type { Size } from './areas.ts';
import { placeFloat, type Float } from './layout.ts';
import type { Spot } from './spots.ts';
import type { LiveLayout } from './use-layout.ts';

/** The shares of the window's width that text may wrap to, so that it can fit between pieces. */
const WIDTHS = [1, 0.56, 0.38];

interface Props {
  layout: LiveLayout | undefined;
  kind: Float['kind'];
  children: ReactNode;
}

/** Puts its children where they hide the least, and moves them out of the runner's way. */
export function Floating({ layout, kind, children }: Props): ReactNode {
  const game = useGame();
  const box = useRef<HTMLDivElement>(null);

  // On every render, since any may bring new words.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !layout || !element.textContent) return undefined;
    const wrapTo = (shape: number): void =>
      element.style.setProperty('--widest', String(WIDTHS[shape]));
    const measure = (_: number, shape: number): Size => {
      wrapTo(shape);
      return { width: element.offsetWidth, height: element.offsetHeight };
    };
    const float = { kind, shapes: WIDTHS.map(measure) };

    let last: Spot | undefined;
    const place = (): void => {
      const { run } = game.store.getState();
      const view = layout.view ?? game.frame.view;
      const { spot, noticeBand } = placeFloat(layout, float, run, view, last);
      if (noticeBand > layout.noticeBand) layout.reserve(noticeBand);
      if (spot === last) return;
      last = spot;
      wrapTo(spot.shape);
      element.style.translate = `${spot.x}px ${spot.y}px`;
    };
    place();
    return game.frames.listen(place);
  });

  return (
    <div ref={box} className="floating">
      {children}
    </div>
  );
}
