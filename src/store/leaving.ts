import type { Game } from './game.ts';
import { resetStage } from './reset.ts';
import { showTitle, startStage } from './screens.ts';
import { selectIsTitleDemo, type Leaving } from './state.ts';

// The menus' choices that drop the run. Each asks first, if there is a run to lose.

export function chooseStage(game: Game, id: string): void {
  const state = game.store.getState();
  const isCurrent = id === state.stage.id && !selectIsTitleDemo(state);
  if (isCurrent) leave(game, 'restart', () => resetStage(game));
  else leave(game, 'stage', () => startStage(game, id));
}

export function leaveForTitle(game: Game): void {
  leave(game, 'title', () => showTitle(game));
}

export function quit(game: Game): void {
  leave(game, 'quit', () => game.services.host.quit?.());
}

export function leave({ store }: Game, reason: Leaving['reason'], go: () => void): void {
  const state = store.getState();
  const { run, status } = state;
  const isUnderWay =
    run.world.fixed.ticksPlayed > 0 && !status.cleared && !selectIsTitleDemo(state);
  const proceed = (): void => {
    store.setState({ leaving: undefined });
    go();
  };
  if (isUnderWay) store.setState({ leaving: { reason, proceed } });
  else go();
}
