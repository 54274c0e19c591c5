import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { Game } from './game.ts';
import { selectIsRunning, tickGame } from './play.ts';

/** After a stall the game catches up by no more than this, so it never runs away from the player. */
const MAX_FRAME_MS = 100;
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
    const state = game.store.getState();
    if (selectIsRunning(state)) {
      ticksOwed += (elapsed / 1000) * TICKS_PER_SECOND * (state.preferences.speed / 100);
      for (; ticksOwed >= 1 - SLACK; ticksOwed--) tickGame(game);
      game.frame.fraction = Math.max(ticksOwed, 0);
    }
    game.frames.send();
  };
}
