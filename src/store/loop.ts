import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { Game } from './game.ts';
import { selectIsRunning, tickGame } from './play.ts';

/** After a stall the game catches up by no more than this, so it never runs away from the player. */
const MAX_FRAME_MS = 100;
/** The slow rewind only ticks less often, so the rules know nothing of it. */
const SLOW_REWIND = 1 / 4;
/** So that rounding cannot hold back a tick that is exactly due. */
const SLACK = 1e-6;

/**
 * Turns the display's time into ticks at a fixed rate. Call what this returns on every display
 * frame, with a clock's reading in ms.
 */
export function createLoop(game: Game): (now: number) => void {
  let then: number | undefined;
  let ticksOwed = 0;

  return (now) => {
    const elapsed = Math.min(Math.max(now - (then ?? now), 0), MAX_FRAME_MS);
    then = now;
    if (selectIsRunning(game.store.getState())) {
      ticksOwed += (elapsed / 1000) * TICKS_PER_SECOND * paceOf(game);
      for (; ticksOwed >= 1 - SLACK; ticksOwed--) tickGame(game);
      game.frame.fraction = Math.max(ticksOwed, 0);
    }
    game.frames.send();
  };
}

/** Game time against real time. */
function paceOf(game: Game): number {
  return (game.store.getState().preferences.speed / 100) * rewindPaceOf(game);
}

/** Less than 1 in the slow rewind. */
export function rewindPaceOf({ store, controls }: Game): number {
  const { preferences, run } = store.getState();
  // A rewind's first tick comes at once, or the run would crawl forwards until it did.
  const isSlow =
    run.world.fixed.rewindPress !== 'none' && controls.wantsSlowRewind(preferences.rewindMode);
  return isSlow ? SLOW_REWIND : 1;
}
