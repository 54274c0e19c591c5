import type { Game } from '../../src/store/game.ts';
import { selectLanguage } from '../../src/store/state.ts';
import type { DeskServices } from '../../src/store/workshop/desk.ts';
import { translate } from '../../src/text/index.ts';

export function pageServices({ store }: Game): DeskServices {
  return {
    shelf: () => localStorage,
    createWorker: () =>
      new Worker(new URL('../../src/solver-worker.ts', import.meta.url), { type: 'module' }),
    untitled: () => translate(selectLanguage(store.getState()), 'workshop.untitled'),
  };
}
