import {
  RepeatWrapping,
  Texture,
  Vector2,
  type MagnificationTextureFilter,
  type Wrapping,
} from 'three';

/** A canvas that the stamper's shader can read. */
export class Print {
  readonly uniforms = { print: { value: new Texture() }, printSize: { value: new Vector2(1, 1) } };
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly context = this.#canvas.getContext('2d')!;

  constructor(filter: MagnificationTextureFilter, wrapT: Wrapping = RepeatWrapping) {
    Object.assign(this.uniforms.print.value, {
      image: this.#canvas,
      magFilter: filter,
      minFilter: filter,
      // Without a GPU, repeating is quicker than clamping.
      wrapS: RepeatWrapping,
      wrapT,
      generateMipmaps: false,
      premultiplyAlpha: true,
      flipY: false,
    });
  }

  get width(): number {
    return this.#canvas.width;
  }

  get height(): number {
    return this.#canvas.height;
  }

  /** Wipes it, and gives it a size in pixels. */
  reset(width: number, height: number): void {
    // A texture cannot change size once it has been uploaded.
    this.dispose();
    this.#canvas.width = width;
    this.#canvas.height = height;
    this.uniforms.printSize.value.set(width, height);
    this.changed();
  }

  /** Reading between texels is smoother, and without a GPU half as slow again. */
  setFilter(filter: MagnificationTextureFilter): void {
    const texture = this.uniforms.print.value;
    if (texture.magFilter === filter) return;
    texture.magFilter = texture.minFilter = filter;
    this.changed();
  }

  /** Call after painting. */
  changed(): void {
    this.uniforms.print.value.needsUpdate = true;
  }

  dispose(): void {
    this.uniforms.print.value.dispose();
  }
}
