import { Color, type WebGLRenderer } from 'three';
import type { Rect } from '../../../src/game/geometry.ts';
import type { Sight } from '../camera.ts';
import type { Colour } from './colour.ts';

/**
 * Rectangles of one colour, painted by clearing them. Without a GPU that is some twenty times
 * quicker than the simplest shader.
 */
export class Flats {
  /** In the framebuffer's pixels, which count up from its foot. */
  #areas: Rect[] = [];
  readonly #colour = new Color();

  place(areas: readonly Rect[], sight: Sight): void {
    const across = (x: number): number => Math.round((x - sight.x) / sight.pixel);
    const up = (y: number): number => Math.round((sight.y + sight.height - y) / sight.pixel);
    this.#areas = areas.map(({ x, y, width, height }) => ({
      x: across(x),
      y: up(y + height),
      width: across(x + width) - across(x),
      height: up(y) - up(y + height),
    }));
  }

  paint(renderer: WebGLRenderer, colour: Colour): void {
    const gl = renderer.getContext();
    renderer.setClearColor(this.#colour.setHex(colour));
    renderer.setScissorTest(true);
    for (const { x, y, width, height } of this.#areas) {
      gl.scissor(x, y, width, height);
      renderer.clearColor();
    }
    renderer.setScissorTest(false);
  }
}
