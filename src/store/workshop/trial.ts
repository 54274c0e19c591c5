// Leaving the board to play a draft, or to watch a script on it, and coming back.
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../../game/runner-box.ts';
import type { StageFile } from '../../stages/schema.ts';
import { stageOf } from '../../stages/stage.ts';
import { faultsOfDraft } from '../../workshop/document.ts';
import { withOwnId } from '../own-stage.ts';
import { fail, playStage, watchScript } from '../screens.ts';
import type { Trial } from '../state.ts';
import { tell, type Desk } from './desk.ts';
import { setValue, trace } from './editing.ts';

/** Says so on the board if it is not. */
export function isPlayable(desk: Desk): boolean {
  const isSound = desk.store.getState().problems.length === 0;
  if (!isSound) tell(desk, 'workshop.mendFirst');
  return isSound;
}

export function playDraft(desk: Desk): void {
  if (isPlayable(desk)) begin(desk, desk.store.getState().file, 'spawn');
}

/** A pointer that is just inside a floor means the top of it. */
export function playFromPointer(desk: Desk): void {
  if (!isPlayable(desk)) return;
  const { file, pointer } = desk.store.getState();
  const x = Math.round(pointer.x - RUNNER_WIDTH / 2);
  const y = Math.round(pointer.y - RUNNER_HEIGHT / 2);
  const moved = [y, y - RUNNER_HEIGHT / 2, y - RUNNER_HEIGHT]
    .map((top): StageFile => ({ ...file, spawn: [x, top], traps: [], solution: undefined }))
    .find((each) => faultsOfDraft(each).length === 0);
  if (moved) begin(desk, moved, 'pointer');
  else tell(desk, 'workshop.noRoom');
}

/** On the file that the script was found for. */
export function watch(desk: Desk, file: StageFile, script: string): void {
  begin(desk, file, 'script');
  watchScript(desk.game, script).catch((error: unknown) => fail(desk.game, 'crash', error));
}

function begin({ game }: Desk, file: StageFile, from: Trial['from']): void {
  const stage = withOwnId(game, stageOf(file));
  playStage(game, stage);
  game.store.setState({ trial: { stage, from } });
}

/** A clear from the spawn becomes the route on show, ready to be kept. */
export function collectTrial(desk: Desk): void {
  const { trial } = desk.game.store.getState();
  desk.game.store.setState({ trial: undefined });
  if (trial?.from === 'spawn' && trial.clear)
    trace(desk, 'player', trial.stage.file, trial.clear, (route) => ({ route }));
}

export function keepAsSolution(desk: Desk, script: string): void {
  const { route } = desk.store.getState();
  desk.store.setState({ route: route && { ...route, by: 'file' } });
  setValue(desk, ['solution'], script.trimEnd().split('\n'));
}
