// Runs in the game's page, and sets up the picture that is wanted.
import { stageById } from '../../src/stages/index.ts';
import { stageOf } from '../../src/stages/stage.ts';
import { demoOf } from '../../src/store/demo.ts';
import { openMenu, pause, playStage, showTitle, showWorkshop } from '../../src/store/screens.ts';
import { JUDGE } from '../../src/terminals/script-judge.ts';
import { exposeGame, takeOverFrames } from '../e2e/page-probes.ts';

declare global {
  interface Window {
    setUp: typeof setUp;
    showMap(chosen: string): void;
    showWorkshop(id: string): void;
    runFor(frames: number): void;
  }
}

export interface Shot {
  /** A built-in stage's id, or a stage file. Without either, the title screen. */
  stage?: string | object;
  seconds: number;
  ticks: number;
  rewind?: boolean;
  pause?: boolean;
}

const FRAME_MS = 1000 / 60;
/** Enough for the backdrop to be painted, behind the curtain. */
const PAINTING_FRAMES = 12;

// The scene reads its own clock, which here moves only with the frames.
let now = 0;
performance.now = () => now;
takeOverFrames();
exposeGame();

function run(frames: number, ms: number) {
  const step = () => {
    now += ms;
    if (--left > 0) requestAnimationFrame(step);
  };
  let left = frames;
  if (frames > 0) requestAnimationFrame(step);
  window.runFrames(frames, ms);
}

function setUp(shot: Shot) {
  const game = window.findGame();
  game.controls.release('KeyR');
  if (!shot.stage) {
    showTitle(game);
    return run(PAINTING_FRAMES + 60 * shot.seconds, FRAME_MS);
  }
  const stage = typeof shot.stage === 'string' ? stageById(shot.stage) : stageOf(shot.stage);
  playStage(game, stage);
  run(PAINTING_FRAMES + Math.round(10 * shot.seconds), 100);

  const replay = demoOf(stage, game.services.hasher, JUDGE);
  for (let tick = 0; tick < shot.ticks; tick++) replay.next();
  game.store.setState({ run: replay.run });
  if (shot.rewind) game.controls.press('KeyR', ['rewind']);
  if (shot.pause) pause(game);
  run(shot.pause ? 60 : shot.rewind ? 24 : 1, FRAME_MS);
}

window.setUp = setUp;
window.runFor = (frames) => run(frames, FRAME_MS);
window.showWorkshop = (id) => showWorkshop(window.findGame(), { file: stageById(id).file });
window.showMap = (chosen) => {
  setUp({ stage: chosen, seconds: 0, ticks: 0, pause: true });
  openMenu(window.findGame(), 'stages');
};
