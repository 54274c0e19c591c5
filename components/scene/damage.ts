import { Vector2, type WebGLRenderer } from 'three';
import { Mask } from './backdrop/mask.ts';
import type { Viewport } from './viewport.ts';

/**
 * The canvas keeps its pixels from one frame to the next. This notes the cells that something is
 * drawn in, so that the rest can be left as they are.
 */
export class Damage {
  /** Its open cells are those drawn in this frame. */
  now = new Mask();
  #before = new Mask();
  /** The renderer's count of frames, once it has drawn the one that was last begun. */
  #expectedFrame = NaN;
  readonly #size = new Vector2();

  /** Begins a frame, and says whether the canvas still holds the last one that was begun. */
  begin(renderer: WebGLRenderer, viewport: Viewport): boolean {
    const { frame } = renderer.info.render;
    // A canvas is wiped by a resize, which may come a frame before the viewport hears of it.
    const { x, y } = renderer.getDrawingBufferSize(this.#size);
    const isSized = x === viewport.width && y === viewport.height;
    const isKept = isSized && frame === this.#expectedFrame;
    this.#expectedFrame = isSized ? frame + 1 : NaN;
    const spare = this.#before;
    this.#before = this.now;
    this.now = spare;
    spare.reset(viewport, true);
    return isKept;
  }

  /** Whether a cell is drawn in now, or has something to be wiped from the frame before. */
  readonly has = (column: number, row: number): boolean =>
    !this.now.isHidden(column, row) || !this.#before.isHidden(column, row);
}
