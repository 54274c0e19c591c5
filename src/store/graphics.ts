import type { Game } from './game.ts';
import { fail, pause, show } from './screens.ts';
import { updateSystem } from './settings.ts';
import type { Screen } from './state.ts';

/** A driver that restarts is back well within this. */
const PATIENCE_MS = 5000;

/** Stops play while the WebGL context of any canvas within `page` is lost. */
export function watchGraphics(game: Game, page: EventTarget): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let interrupted: Screen = 'title';

  const giveUp = (): void => {
    pause(game);
    interrupted = game.store.getState().screen;
    fail(game, 'graphics-lost', 'WebGL context lost');
  };
  const onLost = (): void => {
    updateSystem(game, { graphicsLost: true });
    pause(game);
    timer = setTimeout(giveUp, PATIENCE_MS);
  };
  const onRestored = (): void => {
    clearTimeout(timer);
    updateSystem(game, { graphicsLost: false });
    if (game.store.getState().failure?.cause === 'graphics-lost') show(game, interrupted);
  };
  // Capturing, since these events do not bubble.
  page.addEventListener('webglcontextlost', onLost, true);
  page.addEventListener('webglcontextrestored', onRestored, true);
}
