// Runs in the game's page, and sets it up through the store's own functions.
import { BufferGeometry, Material } from 'three';
import { STAGE_IDS } from '../../../../src/stages/index.ts';
import { demoOf } from '../../../../src/store/demo.ts';
import type { Game } from '../../../../src/store/game.ts';
import { tickGame } from '../../../../src/store/play.ts';
import { startStage, watchSolution } from '../../../../src/store/screens.ts';
import { nextFrame } from './meter.ts';

declare global {
  interface Window {
    driver: typeof driver;
  }
}

/** Longer than a timing, so that none runs on past the turning point. */
const LEAD_TICKS = 85;

/**
 * How far into its solution a stage first stops going forward. It is at its busiest there: the
 * pieces are lit, and the gate is still down.
 */
function turningPoint(game: Game) {
  const rehearsal = demoOf(game.store.getState().stage, game.services.hasher);
  const { run } = rehearsal;
  let moves = 0;
  while (rehearsal.next() && !run.hold && run.rewindSpeed === 0) moves++;
  return moves;
}

const driver = {
  prototypes: {
    geometries: BufferGeometry.prototype,
    materials: Material.prototype,
    'audio nodes': AudioNode.prototype,
  },

  hasMusic: () => window.findGame().frame.beat !== null,

  open(id: string) {
    const game = window.findGame();
    startStage(game, id);
    return game;
  },

  /** Plays the stretch of the stage's solution that leads to its turning point. */
  playing(id: string) {
    const game = driver.open(id);
    const moves = turningPoint(game) - LEAD_TICKS;
    watchSolution(game);
    for (let move = 0; move < moves; move++) tickGame(game);
  },

  /** Holds rewind from the turning point. */
  rewinding(id: string) {
    const game = driver.open(id);
    const replay = demoOf(game.store.getState().stage, game.services.hasher);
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

  /** Goes round the stages, drawing each and making a sound in it. */
  async tour(changes: number) {
    const game = window.findGame();
    for (let change = 0; change < changes; change++) {
      startStage(game, STAGE_IDS[change % STAGE_IDS.length]);
      game.sounds.send('jump');
      await nextFrame();
    }
  },
};

window.driver = driver;
