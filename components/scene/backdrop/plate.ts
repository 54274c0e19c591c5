import {
  ClampToEdgeWrapping,
  NearestFilter,
  NoBlending,
  type IUniform,
  type WebGLRenderer,
} from 'three';
import type { Camera } from '../camera.ts';
import { FOOT, LEFT, SPAN, TOP, type Layer } from '../places/place.ts';
import { Brush } from '../print/brush.ts';
import { CellSheet } from '../print/cell-sheet.ts';
import { Print } from '../print/print.ts';
import { UNMOVING } from '../freeze-frame.ts';
import { Coverage, surveyLayer } from './coverage.ts';
import type { Mask } from './mask.ts';

/** In pixels: a texture that any GPU takes. Past this, a plate is enlarged. */
const WIDEST = 8192;

/** What a layer paints, kept as a texture with a texel for each of the display's pixels. */
export class Plate {
  readonly sheet: CellSheet;
  readonly #print = new Print(NearestFilter, ClampToEdgeWrapping);
  /** The coverage of a plate that is always opaque. */
  readonly #filled: Coverage | undefined;
  #layer: Layer | undefined;
  #coverage: Coverage | undefined;
  /** The height of the texture's first row, and its pixels per px. */
  #top = 0;
  #scale = 1;

  constructor(violet: IUniform<number>, isOpaque: boolean) {
    this.sheet = new CellSheet(this.#print, violet, isOpaque ? NoBlending : undefined);
    if (isOpaque) this.#filled = new Coverage(() => 255);
    this.sheet.mesh.layers.enable(UNMOVING);
  }

  /** Paints a layer at a scale, up to the highest point that will be seen. */
  paint(layer: Layer | undefined, seed: number, scale: number, highest: number): void {
    if (layer !== this.#layer) {
      this.#coverage = this.#filled ?? (layer?.paint && surveyLayer(layer, seed));
    }
    this.#layer = layer;
    if (!layer || !this.#coverage) return this.#print.reset(1, 1);
    const width = Math.max(1, Math.min(Math.round(SPAN * scale), WIDEST));
    this.#scale = width / SPAN;
    const firstRow = Math.floor(Math.max(this.#coverage.top, highest) * this.#scale);
    this.#top = firstRow / this.#scale;
    const rows = Math.floor((layer.foot ?? FOOT) * this.#scale) - firstRow;
    this.#print.reset(width, Math.max(1, rows));
    const { context } = this.#print;
    context.setTransform(this.#scale, 0, 0, this.#scale, -LEFT * this.#scale, -firstRow);
    layer.paint?.(new Brush(context, seed, width));
  }

  /** Shows the layer in the cells that are still open, and hides those that it fills. */
  lay(mask: Mask, view: Camera): void {
    this.sheet.clear();
    const width = mask.cellWidth / view.scale;
    const height = mask.cellHeight / view.scale;
    // The texture is a whole number of pixels wide, so its scale may be a hair off the view's.
    const exact = this.#scale / view.scale;
    const stretch = Math.abs(exact - 1) * this.#print.width < 1 ? 1 : exact;
    const u = Math.round((view.x - LEFT) * view.scale * stretch);
    const v = Math.round((view.y - this.#top) * view.scale * stretch);
    const firstRow = this.#top > view.y ? Math.floor((this.#top - view.y) / height) : 0;
    // A layer that reaches the top of its paint is drawn out upwards from there.
    const from = this.#coverage?.top === TOP ? 0 : firstRow;
    for (let row = from; this.#coverage && row < mask.rows; row++) {
      for (let column = 0; column < mask.columns; column++) {
        if (mask.isHidden(column, row)) continue;
        const cover = this.#coverage.of(
          view.x + column * width,
          view.y + row * height,
          width,
          height,
        );
        if (cover === 'all') mask.hide(column, row);
        if (cover !== 'none') mask.choose(column, row);
      }
    }
    mask.addQuads(this.sheet, u, v, stretch, stretch);
    this.sheet.show();
  }

  upload(renderer: WebGLRenderer): void {
    if (this.#coverage) renderer.initTexture(this.#print.uniforms.print.value);
  }

  dispose(): void {
    this.sheet.dispose();
    this.#print.dispose();
  }
}
