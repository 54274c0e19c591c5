import {
  NearestFilter,
  OrthographicCamera,
  RepeatWrapping,
  Vector2,
  WebGLRenderTarget,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import type { Size } from '../../../src/game/geometry.ts';
import type { Mask } from '../backdrop/mask.ts';
import { project } from '../viewport.ts';
import type { CellSheet } from './cell-sheet.ts';

/** A print that the renderer draws into. It is read pixel for pixel, and repeats both ways. */
export class RenderPrint {
  readonly #target = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    magFilter: NearestFilter,
    minFilter: NearestFilter,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
  });
  readonly #size = new Vector2(1, 1);
  readonly uniforms = { print: { value: this.#target.texture }, printSize: { value: this.#size } };
  readonly #projection = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  /** A renderer starts a new record of itself when its context is restored. */
  #drawnIn: WebGLRenderer['info'] | undefined;

  /** It takes only the meshes of one three.js layer. */
  constructor(layer = 0) {
    this.#projection.layers.set(layer);
  }

  /** Whether what was last drawn is still there. */
  isHeldBy(renderer: WebGLRenderer): boolean {
    return this.#drawnIn === renderer.info;
  }

  forget(): void {
    this.#drawnIn = undefined;
  }

  /** Gives it a size, and draws over what it holds, or on a clear print. */
  draw(renderer: WebGLRenderer, object: Object3D, size: Size, on: 'held' | 'clear'): void {
    const { autoClear } = renderer;
    this.#size.set(size.width, size.height);
    this.#target.setSize(size.width, size.height);
    project(this.#projection, size);
    renderer.autoClear = on === 'clear';
    renderer.setRenderTarget(this.#target);
    renderer.render(object, this.#projection);
    renderer.setRenderTarget(null);
    renderer.autoClear = autoClear;
    this.#drawnIn = renderer.info;
  }

  /** Shows it in the cells that a mask has chosen, with its pixel `x`, `y` at the top left. */
  lay(sheet: CellSheet, mask: Mask, x = 0, y = 0): void {
    sheet.clear();
    // A framebuffer's rows count from the foot.
    mask.addQuads(sheet, x, -y, 1, -1);
    sheet.show();
  }

  dispose(): void {
    this.#target.dispose();
    this.forget();
  }
}
