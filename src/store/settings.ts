import { DEFAULT_BINDINGS, rebind, type Input } from '../input/bindings.ts';
import { canBind } from '../input/commands.ts';
import type { Game } from './game.ts';
import type { Preferences } from './preferences.ts';
import type { BindingSlot, System } from './state.ts';
import { savePreferences } from './storage.ts';

/** The change holds for this sitting even if it cannot be stored. */
export function setPreferences({ store, services }: Game, changes: Partial<Preferences>): void {
  store.setState({
    preferences: { ...store.getState().preferences, ...changes },
    saveFailed: !savePreferences(services.storage, changes),
  });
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
  const bindings = game.store.getState().preferences[device];
  setPreferences(game, { [device]: rebind(bindings, action, slot, input.code) });
}

export function restoreBindings(game: Game): void {
  setPreferences(game, DEFAULT_BINDINGS);
}
