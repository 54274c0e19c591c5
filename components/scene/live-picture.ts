import type { Run } from '../../src/game/run.ts';
import type { World } from '../../src/game/world.ts';
import type { Stage } from '../../src/stages/stage.ts';
import type { Game } from '../../src/store/game.ts';
import { selectGhost } from '../../src/store/ghost.ts';
import { selectIsRunning } from '../../src/store/play.ts';
import { selectIsTitleDemo, selectReducedMotion } from '../../src/store/state.ts';
import { Camera } from './camera.ts';
import { Clock } from './clock.ts';
import { Opening } from './opening.ts';
import { Painter } from './painter.ts';
import { Tracking } from './tracking.ts';
import type { Viewport } from './viewport.ts';
import { Track } from './views/track.ts';

/** Hands the painter whatever the store has on show. It is the only part of the scene that reads it. */
export class LivePicture {
  readonly painter = new Painter();
  readonly #game: Game;
  readonly #clock = new Clock();
  readonly #tracking = new Tracking();
  readonly #boardCamera = new Camera();
  readonly #runner = { x: 0, y: 0 };
  #stage: Stage | undefined;
  #followed: { world: World; track: Track } | undefined;
  #startX = 0;
  #opening: Opening | undefined;

  constructor(game: Game, isCapture: boolean) {
    this.#game = game;
    if (isCapture || selectReducedMotion(game.store.getState())) return;
    this.painter.raiseSkyline();
    this.#opening = new Opening();
  }

  draw(viewport: Viewport, seconds: number): void {
    const { store, frame } = this.#game;
    this.#paint(viewport, seconds);
    if (this.painter.group.visible) frame.theme = store.getState().stage.theme;
  }

  #paint(viewport: Viewport, seconds: number): void {
    const { store, frame } = this.#game;
    const state = store.getState();
    const { stage, run } = state;
    const clock = this.#clock;
    const tracking = this.#tracking;
    clock.isCalm = selectReducedMotion(state);
    clock.isRunning = selectIsRunning(state);
    clock.advance(run, frame, seconds);
    if (!selectIsTitleDemo(state) || this.#opening?.isOver) this.#opening = undefined;
    const opening = this.#opening;
    opening?.advance(clock.seconds, this.painter.isPainted);
    if (state.screen === 'workshop' && frame.board) {
      const { x, y, scale } = frame.board;
      const camera = this.#boardCamera.aim(viewport, x, y, scale * viewport.ratio);
      this.#stage = undefined;
      return this.painter.paint(stage, run, camera, clock, { dressedFor: frame.dressedFor });
    }
    this.#findRunner(run);

    if (stage !== this.#stage) {
      if (this.#stage) this.painter.closeCurtain();
      tracking.open(stage.size);
      this.#stage = stage;
      this.#startX = this.#runner.x;
    }
    if (this.#runner.x !== this.#startX) tracking.endOpening();
    tracking.isPaused = state.screen === 'pause';
    tracking.update(viewport, frame.insets, this.#runner, clock);

    const { camera } = tracking;
    frame.view.x = camera.x;
    frame.view.y = camera.y;
    frame.view.scale = camera.scale / viewport.ratio;
    this.painter.paint(stage, run, opening?.above(camera) ?? camera, clock, {
      ghost: selectGhost(state),
      dressedFor: opening?.groundOf(stage),
      hiddenTop: state.screen === 'play' ? (frame.hiddenTop ?? 0) * viewport.ratio : 0,
      opacity: opening?.opacityOfPieces,
    });
  }

  #findRunner({ world }: Run): void {
    if (world !== this.#followed?.world)
      this.#followed = { world, track: new Track(world.runner, world) };
    const { middleX, middleY } = this.#followed.track.follow(this.#clock);
    this.#runner.x = middleX;
    this.#runner.y = middleY;
  }
}
