import type { Game } from '../../src/store/game.ts';
import { quit } from '../../src/store/leaving.ts';
import type { MenuItem } from './MenuList.tsx';

/** Nothing, in a browser tab that the page may not close. */
export function quitItem(game: Game): MenuItem[] {
  return game.services.host.quit ? [['menu.quit', () => quit(game)]] : [];
}
