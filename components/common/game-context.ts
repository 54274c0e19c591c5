import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../src/store/game.ts';
import type { State } from '../../src/store/state.ts';

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('This component needs a GameContext above it.');
  return game;
}

export function useGameState<T>(select: (state: State) => T): T {
  return useStore(useGame().store, select);
}
