import type { IUniform, OrthographicCamera, WebGLRenderer } from 'three';
import type { Rect } from '../../../src/game/geometry.ts';
import { blend, blueOf, greenOf, redOf, type Colour } from './colour.ts';
import type { Sheet } from './sheet.ts';
import { violetOf } from './violet.ts';

/** A rectangle of one colour, in the stage's px. */
export interface Flat extends Rect {
  colour: Colour;
}

/**
 * Paints flats under a sheet by clearing them. Without a GPU, clearing a pixel takes about a
 * twentieth of the time that the simplest shader does.
 */
export class Flats {
  #flats: (Flat & { violet: Colour })[] = [];
  readonly #violet: IUniform<number>;

  constructor(under: Sheet, violet: IUniform<number> = { value: 0 }) {
    this.#violet = violet;
    under.mesh.onBeforeRender = (renderer, _, camera) =>
      this.#paint(renderer, camera as OrthographicCamera);
  }

  /** From back to front. */
  place(flats: readonly Flat[]): void {
    this.#flats = flats.map((flat) => ({ ...flat, violet: violetOf(flat.colour) }));
  }

  #paint(renderer: WebGLRenderer, camera: OrthographicCamera): void {
    const gl = renderer.getContext();
    const { state } = renderer;
    const across = gl.drawingBufferWidth / (camera.right - camera.left);
    const up = gl.drawingBufferHeight / (camera.top - camera.bottom);
    state.setScissorTest(true);
    for (const flat of this.#flats) {
      const left = Math.round((flat.x - camera.left) * across);
      const right = Math.round((flat.x + flat.width - camera.left) * across);
      const top = Math.round((flat.y - camera.bottom) * up);
      const foot = Math.round((flat.y + flat.height - camera.bottom) * up);
      const colour = blend(flat.colour, flat.violet, this.#violet.value);
      state.buffers.color.setClear(
        redOf(colour) / 255,
        greenOf(colour) / 255,
        blueOf(colour) / 255,
        1,
        false,
      );
      gl.scissor(left, foot, right - left, top - foot);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    state.setScissorTest(false);
  }
}
