// Runs in the game's page, and sets it up through the store's own functions.
import { BufferGeometry, Material } from 'three';
import { MOST_LAYERS } from '../../../../components/scene/backdrop/backdrop.ts';
import { stageById, STAGE_IDS, STAGES } from '../../../../src/stages/index.ts';
import type { StageFile } from '../../../../src/stages/schema.ts';
import { stageOf } from '../../../../src/stages/stage.ts';
import { demoOf } from '../../../../src/store/demo.ts';
import type { Game } from '../../../../src/store/game.ts';
import { tickGame } from '../../../../src/store/play.ts';
import { playStage, showWorkshop, watchScript } from '../../../../src/store/screens.ts';
import { JUDGE } from '../../../../src/terminals/script-judge.ts';
import { nextFrame } from './meter.ts';
import { fullestOf, LARGE_STAGES } from './stages.ts';

declare global {
  interface Window {
    driver: typeof driver;
  }
}

/** Longer than a timing, so that none runs on past the turning point. */
const LEAD_TICKS = 110;
/** A new place is painted a layer a frame, and then rehearsed. */
const PAINTING_FRAMES = MOST_LAYERS + 5;

/**
 * How far into its solution a stage first stops going forward. It is at its busiest there: the
 * pieces are lit, and the gate is still down.
 */
function turningPoint(game: Game, stage = game.store.getState().stage) {
  const rehearsal = demoOf(stage, game.services.hasher, JUDGE);
  const { run } = rehearsal;
  let moves = 0;
  while (rehearsal.next() && !run.hold && run.rewindSpeed === 0) moves++;
  return moves;
}

const driver = {
  prototypes: {
    geometries: BufferGeometry.prototype,
    materials: Material.prototype,
    canvases: OffscreenCanvas.prototype,
    'audio nodes': AudioNode.prototype,
  },

  hasMusic: () => window.findGame().frame.beat !== null,

  /** A stage of each place, from those that go forward for long enough to be timed. */
  samples() {
    const game = window.findGame();
    return fullestOf(STAGES.filter((stage) => turningPoint(game, stage) >= LEAD_TICKS));
  },

  open(id: string) {
    const game = window.findGame();
    playStage(game, LARGE_STAGES.find((stage) => stage.id === id) ?? stageById(id));
    return game;
  },

  /** Opens a stage, and waits until it is painted, the curtain is gone and the camera has closed in. */
  async visit(id: string) {
    if (window.findGame().store.getState().stage.id === id) return;
    driver.open(id);
    for (let frame = 0; frame < PAINTING_FRAMES; frame++) await nextFrame();
    await window.meter.timeFrames(STAGE_IDS.includes(id) ? 500 : 2400);
  },

  /** Plays the stretch of the stage's solution that leads to its turning point. */
  async playing(id: string) {
    const game = driver.open(id);
    const moves = turningPoint(game) - LEAD_TICKS;
    await watchScript(game, game.store.getState().stage.solution!);
    for (let move = 0; move < moves; move++) tickGame(game);
  },

  /** Holds rewind from the turning point. */
  rewinding(id: string) {
    const game = driver.open(id);
    const replay = demoOf(game.store.getState().stage, game.services.hasher, JUDGE);
    for (let moves = turningPoint(game); moves > 0; moves--) replay.next();
    game.store.setState({ run: replay.run });
    game.controls.press('KeyR', ['rewind']);
  },

  /** What the game is doing, to check that a timing measured what it says. */
  activity() {
    const { screen, run } = window.findGame().store.getState();
    if (screen !== 'play') return screen;
    return run.hold ?? (run.rewindSpeed > 0 ? 'rewinding' : 'playing');
  },

  play: (file: StageFile) => playStage(window.findGame(), stageOf(file)),

  edit: (file: StageFile) => showWorkshop(window.findGame(), { file }),

  /** With the mouse down on the board at `x` and `y`, moves it 6 px every frame, and lets go. */
  async drag(duration: number, x: number, y: number) {
    const board = document.querySelector('.board-surface')!;
    const { store } = window.findGame();
    const before = store.getState().stage;
    const send = (type: string, away: number) => {
      const at = { clientX: x + away, clientY: y + away / 2, buttons: 1, bubbles: true };
      board.dispatchEvent(new PointerEvent(type, at));
    };
    let moves = 0;
    const frame = await window.meter.timeFrames(duration, () =>
      send('pointermove', 30 + 6 * (moves++ % 20)),
    );
    const drop = await window.meter.longestFrame(300, () => send('pointerup', 0));
    if (store.getState().stage === before) throw new Error('The drag moved nothing.');
    return { frame, drop };
  },

  /** Goes round the stages, drawing each and making a sound in it. */
  async tour(changes: number) {
    for (let change = 0; change < changes; change++) {
      driver.open(STAGE_IDS[change % STAGE_IDS.length]).sounds.send('jump');
      for (let frame = 0; frame < PAINTING_FRAMES; frame++) await nextFrame();
    }
  },
};

window.driver = driver;
