import type { Stage } from '../../src/stages/stage.ts';
import { Camera } from './camera.ts';
import { easeOut, progress } from './curves.ts';

const DESCENT_SECONDS = 1.1;
/** The pieces come into view over the last part of the descent. */
const PIECES_FROM_SECONDS = 0.35;

/**
 * The title opens on the sky, so that its first frame waits for little. Once the backdrop is
 * painted the terrain is built, and the camera comes down to it.
 */
export class Opening {
  readonly #camera = new Camera();
  #emptied: Stage | undefined;
  #hasGround = false;
  #seconds = 0;

  advance(seconds: number, isBackdropPainted: boolean): void {
    if (this.#hasGround) this.#seconds += seconds;
    this.#hasGround ||= isBackdropPainted;
  }

  get isOver(): boolean {
    return this.#seconds >= DESCENT_SECONDS;
  }

  /** From 0 to 1. */
  get opacityOfPieces(): number {
    return progress(this.#seconds, PIECES_FROM_SECONDS, DESCENT_SECONDS);
  }

  /** The stage to build terrain for. */
  groundOf(stage: Stage): Stage {
    if (this.#hasGround) return stage;
    return (this.#emptied ??= { ...stage, solids: [], pieces: [] });
  }

  /** A camera on its way down to where this one is. */
  above({ viewport, x, y, height, scale, restScale }: Camera): Camera {
    const left = 1 - easeOut(progress(this.#seconds, 0, DESCENT_SECONDS));
    return this.#camera.aim(viewport, x, y - left * height, scale, restScale);
  }
}
