import { clamp, mix, wrap } from './curves.ts';
import type { Colour } from './ink/colour.ts';
import { lengthOf, type Pen } from './ink/pen.ts';
import { drawInked, drawPoint, OUTLINE } from './marks.ts';
import { DARK, PALE } from './palette.ts';

const DASH_PITCH = 13;
/** A bow stands off from the straight line by this share of its length, within limits. */
const BOW = 0.14;

/** A way from one point to another, straight or bowed. Aim it, then draw it as often as needed. */
export class Arrow {
  length = 0;
  #x0 = 0;
  #y0 = 0;
  #x1 = 0;
  #y1 = 0;
  #bowX = 0;
  #bowY = 0;

  aim(x0: number, y0: number, x1: number, y1: number): this {
    this.#x0 = x0;
    this.#y0 = y0;
    this.#x1 = x1;
    this.#y1 = y1;
    this.#bowX = this.#bowY = 0;
    this.length = lengthOf(x1 - x0, y1 - y0);
    return this;
  }

  /** Upwards, or to the right if it is upright, so the way back lies on the same curve. */
  bow(): this {
    const across = this.#x1 - this.#x0;
    const down = this.#y1 - this.#y0;
    const side = across === 0 ? Math.sign(down) : Math.sign(across);
    const share = (side * clamp(this.length * BOW, 14, 64)) / Math.max(this.length, 1);
    this.#bowX = down * share;
    this.#bowY = -across * share;
    return this;
  }

  /** `along` is in px from its start. */
  x(along: number): number {
    const share = along / Math.max(this.length, 1);
    return mix(this.#x0, this.#x1, share) + 4 * share * (1 - share) * this.#bowX;
  }

  y(along: number): number {
    const share = along / Math.max(this.length, 1);
    return mix(this.#y0, this.#y1, share) + 4 * share * (1 - share) * this.#bowY;
  }

  /** For a straight one. It stops `gap` short at each end. */
  drawWhole(pen: Pen, colour: Colour, width: number, gap: number): void {
    const end = this.length - gap - 2 * width;
    if (end <= gap) return;
    this.#stretch(pen.ink(DARK, 0.8), gap - 1, end, width + 2 * OUTLINE);
    this.#stretch(pen.ink(colour), gap, end, width);
  }

  /** The dashes march forward as `time` goes on. */
  drawDashed(pen: Pen, colour: Colour, width: number, gap: number, time = 0): void {
    const end = this.length - gap;
    const first = gap + (wrap(time * 2.5) - 1) * DASH_PITCH;
    pen.ink(DARK, 0.6);
    for (let at = gap; at < end; at += 2 * DASH_PITCH) {
      this.#stretch(pen, at, Math.min(at + 2 * DASH_PITCH, end), width + 2.6);
    }
    pen.ink(colour);
    for (let at = first; at < end; at += DASH_PITCH) {
      const to = Math.min(at + 0.6 * DASH_PITCH, end);
      if (to > gap) this.#stretch(pen, Math.max(at, gap), to, width);
    }
  }

  /** With its tip `gap` short of the end. */
  drawHead(pen: Pen, colour: Colour, size: number, gap: number): void {
    const tip = this.length - gap;
    if (tip < size) return;
    const x = this.x(tip - size);
    const y = this.y(tip - size);
    const sideX = 0.52 * (this.y(tip) - y);
    const sideY = 0.52 * (x - this.x(tip));
    drawPoint(pen, colour, this.x(tip), this.y(tip), x + sideX, y + sideY, x - sideX, y - sideY);
  }

  #stretch(pen: Pen, from: number, to: number, width: number): void {
    pen.link(this.x(from), this.y(from), this.x(to), this.y(to), width);
  }
}

/** The sign that `down` would do something here. */
export function drawDownSign(pen: Pen, x: number, y: number, shown: number): void {
  if (shown === 0) return;
  pen.opacity = shown;
  drawInked(pen, PALE, x - 11, y - 11, 22, 22, 5);
  pen
    .ink(DARK)
    .line(x, y - 6, x, y + 1, 3.4)
    .wedge(x, y + 7.5, x - 6.5, x + 6.5, y - 0.5);
  pen.opacity = 1;
}
