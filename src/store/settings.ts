import { DEFAULT_BINDINGS, rebind, type Input } from '../input/bindings.ts';
import { canBind } from '../input/commands.ts';
import type { Game } from './game.ts';
import { toPreferences, type PreferenceChanges } from './preferences.ts';
import type { BindingSlot, System } from './state.ts';
import { loadPreferences, savePreferences, withChanges } from './storage.ts';

/** The change holds for this sitting even if it cannot be stored. */
export function setPreferences({ store, services }: Game, changes: PreferenceChanges): void {
  store.setState({
    preferences: toPreferences(withChanges(store.getState().preferences, changes)),
    saveFailed: !savePreferences(services.storage, changes),
  });
}

/** Takes up what another tab has changed, unless this one holds changes that it could not store. */
export function reloadPreferences({ store, services }: Game): void {
  if (!store.getState().saveFailed)
    store.setState({ preferences: loadPreferences(services.storage) });
}

export function updateSystem({ store }: Game, changes: Partial<System>): void {
  store.setState({ system: { ...store.getState().system, ...changes } });
}

export function toggleMute(game: Game): void {
  setPreferences(game, { muted: !game.store.getState().preferences.muted });
}

/** The window says when it has changed, however that was asked for, and the next start follows. */
export function noteFullScreen(game: Game, fullScreen: boolean): void {
  if (fullScreen === game.store.getState().system.fullScreen) return;
  updateSystem(game, { fullScreen });
  setPreferences(game, { fullScreen });
}

export function listenFor(game: Game, listening: BindingSlot | undefined): void {
  game.store.setState({ listening });
}

/** Ends the listening. A reserved key, or the other device, ends it with no change. */
export function bindHeard(game: Game, { device, action, slot }: BindingSlot, input: Input): void {
  listenFor(game, undefined);
  if (input.device !== device || !canBind(input.code)) return;
  // A tab that was frozen in the background has not heard of the other tabs' changes.
  reloadPreferences(game);
  const bindings = rebind(game.store.getState().preferences[device], action, slot, input.code);
  setPreferences(game, { [device]: { [action]: bindings[action] } });
}

export function restoreBindings(game: Game): void {
  setPreferences(game, DEFAULT_BINDINGS);
}
