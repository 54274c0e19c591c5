import type { IUniform, WebGLRenderer } from 'three';
import type { Rect } from '../../../src/game/geometry.ts';
import { toFramebuffer, type Sight } from '../camera.ts';
import { blend, blueOf, greenOf, redOf, type Colour } from './colour.ts';
import type { Sheet } from './sheet.ts';
import { violetOf } from './violet.ts';

/** A rectangle of one colour, in the stage's px. */
export interface Flat extends Rect {
  colour: Colour;
}

/**
 * Paints flats under a sheet by clearing them. Without a GPU, shading the whole screen once costs
 * about half of what a bare page's frame does, and clearing it next to nothing.
 */
export class Flats {
  /** In the framebuffer's pixels, which count up from its foot. */
  #placed: (Flat & { violet: Colour })[] = [];
  readonly #violet: IUniform<number>;

  constructor(under: Sheet, violet: IUniform<number> = { value: 0 }) {
    this.#violet = violet;
    under.mesh.onBeforeRender = (renderer) => this.#paint(renderer);
  }

  /** From back to front. */
  place(flats: readonly Flat[], sight: Sight): void {
    this.#placed = flats.map((flat) => ({
      ...toFramebuffer(flat, sight),
      colour: flat.colour,
      violet: violetOf(flat.colour),
    }));
  }

  #paint(renderer: WebGLRenderer): void {
    const gl = renderer.getContext();
    const { state } = renderer;
    state.setScissorTest(true);
    for (const flat of this.#placed) {
      const colour = blend(flat.colour, flat.violet, this.#violet.value);
      state.buffers.color.setClear(
        redOf(colour) / 255,
        greenOf(colour) / 255,
        blueOf(colour) / 255,
        1,
        false,
      );
      gl.scissor(flat.x, flat.y, flat.width, flat.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    state.setScissorTest(false);
  }
}
