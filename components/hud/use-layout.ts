import { useEffect, useState, type RefObject } from 'react';
import type { Stage } from '../../src/stages/stage.ts';
import type { Game } from '../../src/store/game.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import type { Rect } from './areas.ts';
import type { Form, Panels } from './corners.ts';
import { isInTheWay, layOut, type Layout } from './layout.ts';

export interface LiveLayout extends Layout {
  stage: Stage;
  /** Lays out again with this band for notices. It is kept, so that the camera moves only once. */
  reserve: (noticeBand: number) => void;
}

const PANELS = ['meter', 'badge'] as const;

/** Lays out the HUD's `.meter` and `.badge`, and tells the camera what room they take. */
export function useLayout(hud: RefObject<HTMLElement | null>): LiveLayout | undefined {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) => state.stage);
  const preferences = useGameState((state) => state.preferences);
  const [layout, setLayout] = useState<LiveLayout>();

  // Not a layout effect: it must come after App's, which sets the size of text.
  useEffect(() => {
    return hud.current ? keepLaidOut(game, hud.current, stage, setLayout) : undefined;
  }, [game, hud, stage, preferences, t]);

  useEffect(() => {
    const root = hud.current;
    if (!root || !layout) return undefined;
    return game.frames.listen(() => {
      const { run } = game.store.getState();
      for (const name of PANELS) {
        root.toggleAttribute(`data-${name}-faded`, isInTheWay(layout, name, run));
      }
    });
  }, [game, hud, layout]);

  return layout?.stage === stage ? layout : undefined;
}

/**
 * Lays out now and on each resize, until what it returns is called. It stands outside the hook, or
 * each layout's `reserve` would hold on to the layout before it.
 */
function keepLaidOut(
  game: Game,
  root: HTMLElement,
  stage: Stage,
  onLayout: (layout: LiveLayout) => void,
): () => void {
  const measure = (form: Form): Panels => measurePanels(root, form);
  const reserve = (noticeBand: number): void => {
    const slide = (name: keyof Panels, px: number): void =>
      root.style.setProperty(`--${name}-slide`, `${px}px`);
    for (const name of PANELS) slide(name, 0);
    const next = layOut(stage, { width: innerWidth, height: innerHeight }, measure, noticeBand);
    const resting = measure(next.corners.form);
    for (const name of PANELS) slide(name, next.corners[name].x - resting[name].x);
    game.frame.insets = { top: next.corners.inset, bottom: noticeBand };
    game.frame.hiddenTop = next.corners.form === 'band' ? next.corners.inset : 0;
    onLayout({ ...next, stage, reserve });
  };
  const update = (): void => reserve(0);
  update();
  addEventListener('resize', update);
  return () => {
    removeEventListener('resize', update);
    game.frame.insets = { top: 0, bottom: 0 };
    game.frame.hiddenTop = 0;
  };
}

/** Leaves the HUD in that form. */
function measurePanels(root: HTMLElement, form: Form): Panels {
  root.dataset.form = form;
  const [meter, badge] = [...root.querySelectorAll<HTMLElement>('.meter, .badge')].map(
    (panel): Rect => ({
      x: panel.offsetLeft,
      y: panel.offsetTop,
      width: panel.offsetWidth,
      height: panel.offsetHeight,
    }),
  );
  return { meter, badge };
}
