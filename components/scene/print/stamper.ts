import type { IUniform } from 'three';
import { bottom, rect, right, type Rect } from '../../../src/game/geometry.ts';
import { mix, progress } from '../curves.ts';
import type { Atlas, Cell, Drawing } from './atlas.ts';
import { PrintSheet } from './print-sheet.ts';

const EVERYWHERE = rect(-1e6, -1e6, 2e6, 2e6);

/**
 * Stamps drawings, in px with y down. Choose a strength with `ink` or `light`, then stamp:
 * `stamper.ink(0.5).centre(CLOUD, x, y)`. Nothing here allocates.
 */
export class Stamper {
  readonly sheet: PrintSheet;
  readonly #atlas: Atlas;
  #clip = EVERYWHERE;
  #alpha = 1;
  #covers = 1;
  #shading: ((y: number) => number) | undefined;

  constructor(atlas: Atlas, violet: IUniform<number>) {
    this.#atlas = atlas;
    this.sheet = new PrintSheet(atlas.print, violet);
  }

  /** Starts the sheet afresh. */
  begin(): this {
    this.sheet.clear();
    return this.within().ink();
  }

  /** Stamps cover what is under them. */
  ink(alpha = 1): this {
    return this.#choose(alpha, 1);
  }

  /** Stamps add to what is under them. */
  light(alpha = 1): this {
    return this.#choose(alpha, 0);
  }

  /** Darkens the chosen ink by height. It is asked at each stamp's top and foot. */
  shaded(shading: (y: number) => number): this {
    this.#shading = shading;
    return this;
  }

  /** Cuts off what `put`, `stretch` and `tile` would stamp outside an area. */
  within(area: Rect = EVERYWHERE): this {
    this.#clip = area;
    return this;
  }

  /** By its top left, pixel for pixel: the sharpest way, for what stands still. */
  put(drawing: Drawing, x: number, y: number): this {
    const cell = this.#atlas.cellOf(drawing);
    const { scale } = this.#atlas;
    return this.#upright(
      cell,
      this.#snap(x),
      this.#snap(y),
      cell.width / scale,
      cell.height / scale,
    );
  }

  /** Neighbours meet with no seam. */
  stretch(drawing: Drawing, x: number, y: number, width: number, height: number): this {
    const left = this.#snap(x);
    const top = this.#snap(y);
    const cell = this.#atlas.cellOf(drawing);
    return this.#upright(
      cell,
      left,
      top,
      this.#snap(x + width) - left,
      this.#snap(y + height) - top,
    );
  }

  /** Fills an area with copies, on a grid that has a corner at a point. */
  tile(drawing: Drawing, area: Rect, gridX = area.x, gridY = area.y): this {
    const cell = this.#atlas.cellOf(drawing);
    const width = cell.width / this.#atlas.scale;
    const height = cell.height / this.#atlas.scale;
    const left = this.#snap(gridX) + Math.floor((area.x - gridX) / width) * width;
    const top = this.#snap(gridY) + Math.floor((area.y - gridY) / height) * height;
    for (let y = top; y < bottom(area); y += height) {
      for (let x = left; x < right(area); x += width)
        this.#upright(cell, x, y, width, height, area);
    }
    return this;
  }

  /** By its middle, anywhere between pixels, for what moves. A negative scale mirrors it. */
  centre(drawing: Drawing, x: number, y: number, scale = 1, angle = 0): this {
    if (this.#alpha <= 0) return this;
    const cell = this.#atlas.cellOf(drawing);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const cover = this.#alpha * this.#covers;
    for (const band of cell.bands) {
      for (let corner = 0; corner < 4; corner++) {
        const across = corner === 1 || corner === 2 ? right(band) : band.x;
        const down = corner < 2 ? band.y : bottom(band);
        const dx = (across - 0.5) * drawing.width * scale;
        const dy = (down - 0.5) * drawing.height * Math.abs(scale);
        const u = cell.x + across * cell.width;
        const v = cell.y + down * cell.height;
        this.sheet.corner(
          x + dx * cos - dy * sin,
          y + dx * sin + dy * cos,
          u,
          v,
          this.#alpha,
          cover,
        );
      }
    }
    return this;
  }

  #choose(alpha: number, covers: number): this {
    this.#alpha = alpha;
    this.#covers = covers;
    this.#shading = undefined;
    return this;
  }

  #snap(length: number): number {
    return Math.round(length * this.#atlas.scale) / this.#atlas.scale;
  }

  #upright(
    cell: Cell,
    x: number,
    y: number,
    width: number,
    height: number,
    area = EVERYWHERE,
  ): this {
    const clip = this.#clip;
    for (const band of cell.bands) {
      const left = Math.max(x + band.x * width, clip.x, area.x);
      const top = Math.max(y + band.y * height, clip.y, area.y);
      const end = Math.min(x + right(band) * width, right(clip), right(area));
      const foot = Math.min(y + bottom(band) * height, bottom(clip), bottom(area));
      if (left >= end || top >= foot) continue;
      const u0 = mix(cell.x, right(cell), progress(left, x, x + width));
      const u1 = mix(cell.x, right(cell), progress(end, x, x + width));
      const v0 = mix(cell.y, bottom(cell), progress(top, y, y + height));
      const v1 = mix(cell.y, bottom(cell), progress(foot, y, y + height));
      const atTop = this.#alpha * (this.#shading?.(top) ?? 1);
      const atFoot = this.#alpha * (this.#shading?.(foot) ?? 1);
      const cover = this.#alpha * this.#covers;
      this.sheet.corner(left, top, u0, v0, atTop, cover);
      this.sheet.corner(end, top, u1, v0, atTop, cover);
      this.sheet.corner(end, foot, u1, v1, atFoot, cover);
      this.sheet.corner(left, foot, u0, v1, atFoot, cover);
    }
    return this;
  }
}
