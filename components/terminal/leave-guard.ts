import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../src/store/game.ts';
import { selectIsProgressSafe } from '../../src/store/progress.ts';

/** Has the browser ask before a reload or a close loses code that the player typed, or a draft. */
export function useLeaveGuard({ store }: Game): void {
  const hasTypedWork = useStore(
    store,
    (state) =>
      state.hasUnsavedDraft ||
      (!selectIsProgressSafe(state) &&
        Object.values(state.terminalWork).some(
          ({ draft }) => draft?.isTyped && draft.body.trim() !== '',
        )),
  );
  useEffect(() => {
    if (!hasTypedWork) return undefined;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasTypedWork]);
}
