// Clears, best runs and typed answers. They are stored only if the player has asked for that.
import { TICKS_PER_SECOND } from '../game/controls.ts';
import { worldOf } from '../stages/index.ts';
import { scriptOfAttempt } from './attempts.ts';
import type { Game } from './game.ts';
import { selectBest } from './ghost.ts';
import {
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  type Progress,
  type StorageProblem,
} from './progress-file.ts';
import { reloadPreferences, setPreferences } from './settings.ts';
import { selectTrial, type State } from './state.ts';

export const PROGRESS_KEY = 'unrun.progress';
export const MOST_IMPORTED_MB = 16;

type ImportOutcome = 'imported' | 'tooLarge' | 'unreadable' | 'newer' | 'damaged';

/** Closing the game now would lose none of it. */
export function selectIsProgressSafe({ preferences, progressProblem }: State): boolean {
  return preferences.rememberProgress && !progressProblem;
}

export function recordClear(game: Game): void {
  const state = game.store.getState();
  const { stage, run, ownBests, preferences, result } = state;
  const best = selectBest(state);
  const script = scriptOfAttempt(run).text();
  const trial = selectTrial(state);
  const { ticksPlayed: ticks, framesRewound } = run.world.fixed;
  const world = worldOf(stage);
  const isFirstOffer = world && world.id !== 'main' && !preferences.askedToRemember;
  game.store.setState({
    result: {
      seconds: ticks / TICKS_PER_SECOND,
      erased: framesRewound / TICKS_PER_SECOND,
      isBest: ticks < (best?.ticks ?? 0),
      script,
      offersRemembering: isFirstOffer || result?.offersRemembering,
    },
    trial: trial && { ...trial, clear: script },
  });
  if (isFirstOffer) setPreferences(game, { askedToRemember: true });
  const bests = { [stage.id]: { ticks, script: script ?? '' } };
  // Each edit gives a player's own stage a new id, so in storage its runs would only pile up.
  if (world) addProgress(game, { ...NO_PROGRESS, bests });
  else if (!best || ticks < best.ticks)
    game.store.setState({ ownBests: { ...ownBests, ...bests } });
}

/** `key` is any string that names the terminal. */
export function keepAnswer(game: Game, key: string, body: string): void {
  // An edit outranks what it replaces, even if the clock has been put back.
  const before = game.store.getState().progress.answers[key]?.editedAt ?? 0;
  const editedAt = Math.max(Date.now(), before + 1);
  addProgress(game, { ...NO_PROGRESS, answers: { [key]: { body, editedAt } } });
}

/** Turning it off leaves what is stored, to be erased or taken up again. */
export function setRemembering(game: Game, rememberProgress: boolean): void {
  setPreferences(game, { rememberProgress, askedToRemember: true });
  syncProgress(game);
}

/**
 * Merges what is stored with what is held, and leaves the result in both places. Stored text that
 * cannot be read is never written over.
 */
export function syncProgress(game: Game): void {
  const isWanted = game.store.getState().preferences.rememberProgress;
  game.store.setState({ progressProblem: isWanted ? mergeWithStorage(game) : undefined });
}

function mergeWithStorage({ store, services }: Game): StorageProblem | undefined {
  try {
    const storage = services.storage();
    const text = storage.getItem(PROGRESS_KEY);
    const stored = text ? readProgress(text) : NO_PROGRESS;
    if (typeof stored === 'string') return stored;
    const progress = mergeProgress(stored, store.getState().progress);
    store.setState({ progress });
    const merged = JSON.stringify(progress);
    // Each write wakes the other tabs, which would answer it for ever.
    if (merged !== JSON.stringify(stored)) storage.setItem(PROGRESS_KEY, merged);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError'
      ? 'full'
      : 'refused';
  }
}

/** For the page's `storage` event. */
export function followOtherTab(game: Game, change: Pick<StorageEvent, 'key' | 'newValue'>): void {
  const wasRemembering = game.store.getState().preferences.rememberProgress;
  reloadPreferences(game);
  // Or this tab would put back what the player has just erased.
  if (wasRemembering && change.key === PROGRESS_KEY && change.newValue === null) forget(game);
  syncProgress(game);
}

export function exportProgress({ store }: Game): string {
  return `${JSON.stringify(store.getState().progress, undefined, 2)}\n`;
}

/** Adds a file's progress to the player's own. A faulty file changes nothing. */
export async function importProgress(game: Game, file: Blob): Promise<ImportOutcome> {
  if (file.size > MOST_IMPORTED_MB * 2 ** 20) return 'tooLarge';
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return 'unreadable';
  const progress = readProgress(text);
  if (typeof progress === 'string') return progress;
  addProgress(game, progress);
  return 'imported';
}

/** Erases what is held and what is stored. Says whether storage allowed it. */
export function eraseProgress(game: Game): boolean {
  forget(game);
  try {
    game.services.storage().removeItem(PROGRESS_KEY);
  } catch {
    return false;
  }
  syncProgress(game);
  return true;
}

function addProgress(game: Game, more: Progress): void {
  game.store.setState({ progress: mergeProgress(game.store.getState().progress, more) });
  syncProgress(game);
}

function forget({ store }: Game): void {
  const { terminalWork } = store.getState();
  const blank = Object.keys(terminalWork).map((key) => [key, { hintsShown: 0 }]);
  store.setState({
    progress: NO_PROGRESS,
    ownBests: {},
    terminalWork: Object.fromEntries(blank) as typeof terminalWork,
  });
}
