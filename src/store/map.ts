import { TICKS_PER_SECOND } from '../game/controls.ts';
import { STAGES, worldOf } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import type { Game } from './game.ts';
import { selectIsTitleDemo, type State } from './state.ts';

/** The map opens on the stage in play, or else on the first that is still to be cleared. */
export function selectMapStage(state: State): Stage {
  const { mapStage, stage, progress } = state;
  if (mapStage) return mapStage;
  if (worldOf(stage) && !selectIsTitleDemo(state)) return stage;
  return STAGES.find(({ id }) => !(id in progress.bests)) ?? STAGES[0];
}

export function pointAt({ store }: Game, mapStage: Stage): void {
  store.setState({ mapStage });
}

export function secondsOf(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
