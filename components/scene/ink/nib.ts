import type { Rect } from '../../../src/game/geometry.ts';
import type { Sheet } from './sheet.ts';

/** x, y, the same measured from the shape's centre, and how far along its gradient. */
const CORNER_FLOATS = 5;

/**
 * Where a pen meets its sheet: the quad that is about to be written. Its numbers wait in typed
 * arrays, because a fraction that is passed to a long function is boxed, and so is garbage.
 */
export class Nib {
  /** A shape is shaded from the first at its top, or start, to the second at its foot, or end. */
  readonly from = new Float32Array(4);
  readonly to = new Float32Array(4);
  /** Quads that miss this are left out. */
  window: Rect | undefined;

  readonly #sheet: Sheet;
  readonly #corners = new Float64Array(4 * CORNER_FLOATS);
  /** The four that the shader takes, then 1 over the width of the edge, then 1 for a glow. */
  readonly #shape = new Float64Array(6);
  /** Where the origin goes, then a step across, then a step down. */
  readonly #placement = Float64Array.of(0, 0, 1, 0, 0, 1);

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  place(x: number, y: number, scaleX: number, scaleY: number, angle: number): void {
    const placement = this.#placement;
    placement[0] = x;
    placement[1] = y;
    placement[2] = Math.cos(angle) * scaleX;
    placement[3] = Math.sin(angle) * scaleX;
    placement[4] = -Math.sin(angle) * scaleY;
    placement[5] = Math.cos(angle) * scaleY;
  }

  /** Every shape is a rounded box, `across` and `down` from its centre, with a soft `edge`. */
  shape(
    across: number,
    down: number,
    round: number,
    stroke: number,
    edge: number,
    glows = 0,
  ): void {
    const shape = this.#shape;
    shape[0] = across - round;
    shape[1] = down - round;
    shape[2] = round;
    shape[3] = stroke;
    shape[4] = 1 / edge;
    shape[5] = glows;
  }

  corner(index: number, x: number, y: number, u: number, v: number, shade: number): void {
    const corners = this.#corners;
    const at = index * CORNER_FLOATS;
    corners[at] = x;
    corners[at + 1] = y;
    corners[at + 2] = u;
    corners[at + 3] = v;
    corners[at + 4] = shade;
  }

  /** Writes the four corners as a quad, unless it could not be seen. */
  press(): void {
    if (this.#isClear() || !this.#placeCorners()) return;
    const { from, to } = this;
    const corners = this.#corners;
    const shape = this.#shape;
    const perEdge = shape[4];
    for (let corner = 0; corner < corners.length; corner += CORNER_FLOATS) {
      const at = this.#sheet.addVertex();
      const { floats } = this.#sheet;
      floats[at] = corners[corner];
      floats[at + 1] = corners[corner + 1];
      floats[at + 2] = corners[corner + 2] * perEdge;
      floats[at + 3] = corners[corner + 3] * perEdge;
      floats[at + 4] = shape[5];
      for (let index = 0; index < 4; index++) {
        floats[at + 5 + index] = shape[index] * perEdge;
        floats[at + 9 + index] = from[index] + (to[index] - from[index]) * corners[corner + 4];
      }
    }
  }

  /** Lets a view fade a shape out without also having to skip it. */
  #isClear(): boolean {
    let sum = 0;
    for (let channel = 0; channel < 4; channel++) sum += this.from[channel] + this.to[channel];
    return sum < 1 / 255;
  }

  /** Says whether the quad then meets the window. */
  #placeCorners(): boolean {
    const corners = this.#corners;
    const placement = this.#placement;
    const { window } = this;
    // A bit for each side of the window that every corner so far is beyond.
    let beyond = window ? 0b1111 : 0;
    for (let at = 0; at < corners.length; at += CORNER_FLOATS) {
      const x = placement[0] + corners[at] * placement[2] + corners[at + 1] * placement[4];
      const y = placement[1] + corners[at] * placement[3] + corners[at + 1] * placement[5];
      corners[at] = x;
      corners[at + 1] = y;
      if (!window) continue;
      const across = x < window.x ? 1 : x > window.x + window.width ? 2 : 0;
      beyond &= across | (y < window.y ? 4 : y > window.y + window.height ? 8 : 0);
    }
    return beyond === 0;
  }
}
