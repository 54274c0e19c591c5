import type { Rect } from '../../../src/game/geometry.ts';
import { blueOf, greenOf, redOf, type Colour } from './colour.ts';
import { Nib } from './nib.ts';
import type { Sheet } from './sheet.ts';

export const TURN = 2 * Math.PI;
/** A stroke wider than any shape, which fills it. */
const FILLED = 1e4;
/** How far an arc may stray from the quads that carry it, in px. */
const ARC_SLACK = 1.5;
/** The last of a glow is too faint to see, and is a quarter of its area. */
const GLOW_SEEN = 0.87;

/**
 * Draws on a sheet, in the stage's px with y down. Choose a colour with `ink` or `light`, then draw:
 * `pen.ink(RED).disc(x, y, 4)`. Nothing here allocates.
 */
export class Pen {
  readonly sheet: Sheet;
  /** Thins every colour chosen from now on. Whoever lowers it puts it back to 1. */
  opacity = 1;
  readonly #nib: Nib;
  #displayPixel = 1;
  /** The width of one of the display's pixels as placed, which is how soft an edge is. */
  #pixel = 1;
  #covers = 1;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.#nib = new Nib(sheet);
  }

  /** Starts the sheet afresh. Given a window, it leaves out what lies wholly outside it. */
  begin(pixel = this.#displayPixel, window?: Rect): this {
    this.#nib.window = window;
    this.#displayPixel = pixel;
    this.sheet.clear();
    return this.unplace();
  }

  /** Until `unplace`, shapes are measured from a point, then scaled, then turned clockwise. */
  place(x: number, y: number, scaleX = 1, scaleY = Math.abs(scaleX), angle = 0): this {
    this.#nib.place(x, y, scaleX, scaleY, angle);
    this.#pixel = this.#displayPixel / Math.max(Math.abs(scaleX), Math.abs(scaleY), 0.01);
    return this;
  }

  unplace(): this {
    return this.place(0, 0);
  }

  /** A colour that covers what is under it. */
  ink(colour: Colour, alpha = 1): this {
    return this.#choose(colour, alpha, 1);
  }

  /** A colour that adds to what is under it. */
  light(colour: Colour, alpha = 1): this {
    return this.#choose(colour, alpha, 0);
  }

  /** Makes the chosen colour the start of a gradient. */
  fadeTo(colour: Colour, strength = 1): this {
    const { to } = this.#nib;
    const alpha = strength * this.opacity;
    to[0] = (redOf(colour) / 255) * alpha;
    to[1] = (greenOf(colour) / 255) * alpha;
    to[2] = (blueOf(colour) / 255) * alpha;
    to[3] = alpha * this.#covers;
    return this;
  }

  /** Hard-edged, so that neighbours meet with no seam. */
  block(x: number, y: number, width: number, height: number): this {
    this.#nib.shape(FILLED, FILLED, 0, 2 * FILLED, 1);
    // Every corner counts as the shape's centre, so that a block may be of any size.
    this.#nib.corner(0, x, y, 0, 0, 0);
    this.#nib.corner(1, x + width, y, 0, 0, 0);
    this.#nib.corner(2, x + width, y + height, 0, 0, 1);
    this.#nib.corner(3, x, y + height, 0, 0, 1);
    this.#nib.press();
    return this;
  }

  /** A stroke lies inside the box. */
  box(x: number, y: number, width: number, height: number, round = 0, stroke = FILLED): this {
    const across = width / 2;
    const down = height / 2;
    this.#nib.shape(across, down, round, stroke, this.#pixel);
    return this.#quad(x + across, y + down, 0, 1, across + this.#pixel, down + this.#pixel);
  }

  /** A box's four sides. Unlike a stroked box, it costs nothing for the middle. */
  frame(x: number, y: number, width: number, height: number, stroke: number): this {
    this.box(x, y, width, stroke).box(x, y + height - stroke, width, stroke);
    return this.box(x, y, stroke, height).box(x + width - stroke, y, stroke, height);
  }

  /** A box with a half circle for a top, and nothing across its foot. */
  arch(x: number, y: number, width: number, height: number, stroke = FILLED): this {
    const radius = width / 2;
    const reach = radius + this.#pixel;

    this.#nib.shape(radius, height + radius, radius, stroke, this.#pixel);
    this.#patch(x + radius, y + height + radius, -reach, -height - reach, reach, -radius);
    return this;
  }

  disc(x: number, y: number, radius: number, stroke = FILLED): this {
    return this.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, stroke);
  }

  /** With round ends. */
  line(x0: number, y0: number, x1: number, y1: number, width: number): this {
    return this.#stroke(x0, y0, x1, y1, width, width / 2 + this.#pixel);
  }

  /** With bare ends, so that a see-through path is no darker at its joints. */
  link(x0: number, y0: number, x1: number, y1: number, width: number): this {
    return this.#stroke(x0, y0, x1, y1, width, 0);
  }

  /** Clockwise from three o'clock, in radians. Only the band is shaded, so a wide ring is cheap. */
  arc(x: number, y: number, radius: number, width: number, start = 0, sweep = TURN): this {
    const edge = radius + width / 2;
    this.#nib.shape(edge, edge, edge, width, this.#pixel);
    return this.#band(
      x,
      y,
      Math.max(0, edge - width - this.#pixel),
      edge + this.#pixel,
      start,
      sweep,
    );
  }

  /** A glow round a disc, and not behind it. */
  halo(x: number, y: number, radius: number, reach: number): this {
    const middle = radius + reach / 2;
    this.#nib.shape(middle, middle, middle, FILLED, reach, 1);
    return this.#band(x, y, radius, radius + reach * GLOW_SEEN, 0, TURN);
  }

  /** A triangle on a level base, from `left` to `right` at `baseY`. It may point up or down. */
  wedge(x: number, y: number, left: number, right: number, baseY: number, stroke = FILLED): this {
    return right > left ? this.triangle(x, y, left, baseY, right, baseY, stroke) : this;
  }

  /** Only the two sides that meet at the first point are smoothed, or stroked. */
  triangle(
    x: number,
    y: number,
    ax: number,
    ay: number,
    bx: number,
    by: number,
    stroke = FILLED,
  ): this {
    // Its sides are those of a box's corner, skewed: each coordinate is the distance from one side.
    const twiceArea = Math.abs((ax - x) * (by - y) - (bx - x) * (ay - y));
    if (twiceArea === 0) return this;
    const fromA = twiceArea / lengthOf(ax - x, ay - y);
    const fromB = twiceArea / lengthOf(bx - x, by - y);
    const pastA = this.#pixel / fromA;
    const pastB = this.#pixel / fromB;
    const tipX = x + (x - bx) * pastA + (x - ax) * pastB;
    const tipY = y + (y - by) * pastA + (y - ay) * pastB;
    const size = fromA + fromB;
    const edge = size + this.#pixel;
    const spread = 1 + pastA + pastB;
    this.#nib.shape(size, size, 0, stroke, this.#pixel);
    this.#nib.corner(0, tipX, tipY, edge, edge, 0);
    this.#nib.corner(1, tipX, tipY, edge, edge, 0);
    this.#nib.corner(
      2,
      bx + (bx - ax) * pastB,
      by + (by - ay) * pastB,
      edge - fromA * spread,
      edge,
      1,
    );
    this.#nib.corner(
      3,
      ax + (ax - bx) * pastA,
      ay + (ay - by) * pastA,
      edge,
      edge - fromB * spread,
      1,
    );
    this.#nib.press();
    return this;
  }

  diamond(x: number, y: number, across: number, down: number, stroke = FILLED): this {
    this.wedge(x, y - down, x - across, x + across, y, stroke);
    return this.wedge(x, y + down, x - across, x + across, y, stroke);
  }

  /** Full over a box round a point, which may have no size, and gone `reach` beyond it. */
  glow(x: number, y: number, reach: number, width = 0, height = 0): this {
    const round = reach / 2;
    this.#nib.shape(width / 2 + round, height / 2 + round, round, FILLED, reach, 1);
    const seen = reach * GLOW_SEEN;
    return this.#quad(x, y, 0, 1, width / 2 + seen, height / 2 + seen);
  }

  /** A glow round a box, and not behind it. */
  aura(x: number, y: number, width: number, height: number, reach: number): this {
    const across = width / 2;
    const down = height / 2;
    const seen = reach * GLOW_SEEN;
    this.#nib.shape(across + reach / 2, down + reach / 2, reach / 2, FILLED, reach, 1);
    for (let side = -1; side <= 1; side += 2) {
      this.#patch(x + across, y + down, side * across, -down, side * (across + seen), down);
      this.#patch(
        x + across,
        y + down,
        -across - seen,
        side * down,
        across + seen,
        side * (down + seen),
      );
    }
    return this;
  }

  #choose(colour: Colour, alpha: number, covers: number): this {
    this.#covers = covers;
    this.fadeTo(colour, alpha);
    const { from, to } = this.#nib;
    for (let channel = 0; channel < 4; channel++) from[channel] = to[channel];
    return this;
  }

  #stroke(x0: number, y0: number, x1: number, y1: number, width: number, cap: number): this {
    const length = lengthOf(x1 - x0, y1 - y0);
    const alongX = length > 0 ? (x1 - x0) / length : 1;
    const alongY = length > 0 ? (y1 - y0) / length : 0;
    const radius = width / 2;
    this.#nib.shape(radius, length / 2 + radius, radius, width, this.#pixel);
    const across = radius + this.#pixel / 2;
    return this.#quad((x0 + x1) / 2, (y0 + y1) / 2, alongX, alongY, across, length / 2 + cap);
  }

  /** Round a centre, with its own downward axis along a unit vector. */
  #quad(x: number, y: number, downX: number, downY: number, across: number, down: number): this {
    const sideX = downY * across;
    const sideY = -downX * across;
    const endX = downX * down;
    const endY = downY * down;
    this.#nib.corner(0, x - sideX - endX, y - sideY - endY, -across, -down, 0);
    this.#nib.corner(1, x + sideX - endX, y + sideY - endY, across, -down, 0);
    this.#nib.corner(2, x + sideX + endX, y + sideY + endY, across, down, 1);
    this.#nib.corner(3, x - sideX + endX, y - sideY + endY, -across, down, 1);
    this.#nib.press();
    return this;
  }

  /** The part of a shape between two corners, which are measured from its centre. */
  #patch(x: number, y: number, left: number, top: number, right: number, foot: number): void {
    this.#nib.corner(0, x + left, y + top, left, top, 0);
    this.#nib.corner(1, x + right, y + top, right, top, 0);
    this.#nib.corner(2, x + right, y + foot, right, foot, 1);
    this.#nib.corner(3, x + left, y + foot, left, foot, 1);
    this.#nib.press();
  }

  #band(x: number, y: number, inner: number, edge: number, start: number, sweep: number): this {
    const outer = edge + ARC_SLACK;
    const steps = Math.ceil(Math.abs(sweep) / (2 * Math.acos(edge / outer)));
    for (let step = 0; step < steps; step++) {
      const from = step / steps;
      const to = (step + 1) / steps;
      this.#polar(0, x, y, inner, start + sweep * from, from);
      this.#polar(1, x, y, outer, start + sweep * from, from);
      this.#polar(2, x, y, outer, start + sweep * to, to);
      this.#polar(3, x, y, inner, start + sweep * to, to);
      this.#nib.press();
    }
    return this;
  }

  #polar(index: number, x: number, y: number, radius: number, angle: number, shade: number): void {
    const u = radius * Math.cos(angle);
    const v = radius * Math.sin(angle);
    this.#nib.corner(index, x + u, y + v, u, v, shade);
  }
}

/** `Math.hypot` is many times slower, and allocates. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
