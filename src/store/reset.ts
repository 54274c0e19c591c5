import { TICKS_PER_SECOND } from '../game/controls.ts';
import type { Game } from './game.ts';
import { show, playStage } from './screens.ts';
import { statusOf } from './status.ts';

// A reset can be taken back with the rewind key, until the new run has properly begun.

const OFFER_TICKS = 5 * TICKS_PER_SECOND;
/** A direction held through the reset starts the new run at once, and it may soon want a rewind. */
const OFFER_TICKS_ON_THE_MOVE = TICKS_PER_SECOND;

export function resetStage(game: Game): void {
  const { stage, run, result, failure, beforeReset } = game.store.getState();
  const isWorthKeeping = !failure && run.world.fixed.ticksPlayed > 0;
  // A second reset must not put the first out of reach.
  const kept = beforeReset ?? (isWorthKeeping ? { run, result } : undefined);
  playStage(game, stage);
  game.store.setState({ beforeReset: kept });
}

export function undoReset(game: Game): void {
  const { beforeReset } = game.store.getState();
  if (!beforeReset) return;
  const status = statusOf(beforeReset.run);
  show(game, 'play', { ...beforeReset, status, beforeReset: undefined });
}

export function acceptReset({ store }: Game): void {
  if (store.getState().beforeReset) store.setState({ beforeReset: undefined });
}

export function acceptResetIfOld(game: Game, isMoving: boolean): void {
  const { ticksPlayed } = game.store.getState().run.world.fixed;
  if (ticksPlayed >= (isMoving ? OFFER_TICKS_ON_THE_MOVE : OFFER_TICKS)) acceptReset(game);
}
