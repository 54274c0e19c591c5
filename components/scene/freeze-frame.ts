import {
  NearestFilter,
  NoBlending,
  OrthographicCamera,
  Vector2,
  WebGLRenderTarget,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import type { Mask } from './backdrop/mask.ts';
import { PrintSheet } from './print/print-sheet.ts';
import { project, type Viewport } from './viewport.ts';

/** The three.js layer of the meshes that are in a freeze-frame. */
export const UNMOVING = 1;

/**
 * The plates and the terrain as one picture, pixel for pixel. While the camera rests it stands in
 * for them wherever nothing moves between them, and so those pixels are shaded once, not several times.
 */
export class FreezeFrame {
  readonly #target = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    magFilter: NearestFilter,
    minFilter: NearestFilter,
  });
  readonly #size = new Vector2(1, 1);
  readonly #projection = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly sheet = new PrintSheet(
    { uniforms: { print: { value: this.#target.texture }, printSize: { value: this.#size } } },
    { value: 0 },
  );

  constructor() {
    this.sheet.mesh.material.blending = NoBlending;
    this.#projection.layers.set(UNMOVING);
  }

  take(renderer: WebGLRenderer, scenery: Object3D, viewport: Viewport): void {
    this.#size.set(viewport.width, viewport.height);
    this.#target.setSize(viewport.width, viewport.height);
    project(this.#projection, viewport);
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = true;
    renderer.render(scenery, this.#projection);
    renderer.setRenderTarget(null);
  }

  /** Shows it in the cells that a mask has chosen, or nowhere. */
  lay(mask?: Mask): void {
    const { sheet } = this;
    sheet.clear();
    // A framebuffer's rows count from the foot.
    mask?.addQuads(sheet, 0, this.#size.y, 1, -1);
    sheet.show();
  }

  dispose(): void {
    this.#target.dispose();
    this.sheet.dispose();
  }
}
