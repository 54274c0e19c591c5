import { createGame, type Game } from '../src/store/game.ts';
import type { Language } from '../src/text/index.ts';
import { loadHasher } from '../src/timeline/hasher.ts';

const hasher = await loadHasher();

/** For stories: a game with no canvas, no clock and no storage. */
export function stillGame(language: Language, arrange: (game: Game) => void): Game {
  const ignore = (): void => {};
  const game = createGame(
    {
      hasher,
      storage: () => ({ getItem: () => null, setItem: ignore, removeItem: ignore }),
      host: { quit: ignore, setFullScreen: ignore },
    },
    { language, reducedMotion: false, fullScreen: false, keyboardLayout: new Map() },
  );
  arrange(game);
  return game;
}
