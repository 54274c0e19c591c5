import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Desk, DeskState } from '../../src/store/workshop/desk.ts';

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This component needs a DeskContext above it.');
  return desk;
}

export function useDeskState<T>(select: (state: DeskState) => T): T {
  return useStore(useDesk().store, select);
}

/** Where the keys that steer are heard. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board-surface')?.focus();
}
