import type { Game } from './game.ts';

/** A pad does not count as activity, so the screen would sleep in the middle of play. */
export function keepScreenAwake({ store }: Game, wakeLock: WakeLock | undefined): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A browser ends the lock when the page is hidden. That also pauses, so resuming asks again.
  store.subscribe(({ screen, device }) => {
    if (screen === 'play' && device === 'pad') {
      // It may be refused, as on a low battery.
      lock ??= wakeLock?.request('screen').catch(() => undefined);
    } else {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  });
}
