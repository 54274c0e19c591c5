import { mix, scatter } from '../curves.ts';
import { blueOf, greenOf, redOf, type Colour } from '../ink/colour.ts';
import { TURN } from '../ink/pen.ts';

/** A colour, a colour from `veil`, or one of the brush's gradients. */
export type Paint = Colour | string | CanvasGradient;
/** A gradient's colour. Its stops are evenly spaced. */
export type Stop = Colour | string;
/** x and y by turns. */
export type Points = readonly number[];

/** How far above or below its origin a turned shape may lie, and still wrap. */
const TURNED_REACH = 400;
const GLOW_STOPS = [0, 1, 2, 3, 4, 5, 6].map((stop) => stop / 6);

/** A colour that lets what is under it show. */
export function veil(colour: Colour, alpha: number): string {
  return `rgba(${redOf(colour)},${greenOf(colour)},${blueOf(colour)},${alpha})`;
}

function styleOf<Other extends Paint>(paint: Colour | Other): Other | string {
  return typeof paint === 'number' ? veil(paint, 1) : paint;
}

/**
 * Paints what never moves, once, in px with y down. A shape is filled, or outlined if it is given
 * a stroke's width. The same seed paints the same picture at any scale.
 */
export class Brush {
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #period: number;
  readonly #seed: number;
  #rolls = 0;

  /** On a canvas that repeats every `period` pixels, what runs off one side comes in at the other. */
  constructor(context: OffscreenCanvasRenderingContext2D, seed: number, period = 0) {
    this.#context = context;
    this.#seed = seed;
    this.#period = period;
    context.lineJoin = context.lineCap = 'round';
  }

  /** A brush that makes this one's choices again from the first, as for a reflection. */
  afresh(): Brush {
    return new Brush(this.#context, this.#seed, this.#period);
  }

  between(low: number, high: number): number {
    return mix(low, high, scatter(this.#rolls++, this.#seed));
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.between(0, choices.length))];
  }

  /** A gradient from one height to another. */
  down(top: number, foot: number, ...stops: Stop[]): CanvasGradient {
    return withStops(this.#context.createLinearGradient(0, top, 0, foot), stops);
  }

  across(from: number, to: number, ...stops: Stop[]): CanvasGradient {
    return withStops(this.#context.createLinearGradient(from, 0, to, 0), stops);
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.#context.fillStyle = styleOf(paint);
    this.#wrapped(x, x + width, () => this.#context.fillRect(x, y, width, height));
  }

  /** Many of one size and paint, by their top left corners. Quicker than `rect` for each. */
  rects(corners: Points, width: number, height: number, paint: Paint): void {
    if (corners.length === 0) return;
    const xs = corners.filter((_, at) => at % 2 === 0);
    this.#context.fillStyle = styleOf(paint);
    this.#wrapped(Math.min(...xs), Math.max(...xs) + width, () =>
      xs.forEach((x, at) => this.#context.fillRect(x, corners[2 * at + 1], width, height)),
    );
  }

  /** `round` is one radius, or four from the top left. */
  box(
    x: number,
    y: number,
    width: number,
    height: number,
    round: number | number[],
    paint: Paint,
    stroke = 0,
  ): void {
    this.#shape(x, x + width, paint, stroke, (path) => path.roundRect(x, y, width, height, round));
  }

  /** A box with a half circle for a top. */
  arch(x: number, y: number, width: number, height: number, paint: Paint, stroke = 0): void {
    this.box(x, y, width, height, [width / 2, width / 2, 0, 0], paint, stroke);
  }

  disc(x: number, y: number, radius: number, paint: Paint, stroke = 0): void {
    this.arc(x, y, radius, 0, TURN, paint, stroke);
  }

  /** Clockwise from three o'clock, in radians. */
  arc(
    x: number,
    y: number,
    radius: number,
    start: number,
    end: number,
    paint: Paint,
    stroke: number,
  ): void {
    this.#shape(x - radius, x + radius, paint, stroke, (path) =>
      path.arc(x, y, radius, start, end),
    );
  }

  ellipse(x: number, y: number, across: number, down: number, paint: Paint, tilt = 0): void {
    const reach = Math.max(across, down);
    this.#shape(x - reach, x + reach, paint, 0, (path) =>
      path.ellipse(x, y, across, down, tilt, 0, TURN),
    );
  }

  polygon(points: Points, paint: Paint): void {
    this.line(points, paint, 0);
  }

  line(points: Points, paint: Paint, width: number): void {
    const xs = points.filter((_, at) => at % 2 === 0);
    this.#shape(Math.min(...xs), Math.max(...xs), paint, width, (path) => {
      for (let at = 0; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
    });
  }

  /** Light that falls away from a point. */
  glow(x: number, y: number, reach: number, colour: Colour, alpha: number, down = reach): void {
    const stops = GLOW_STOPS.map((share) => veil(colour, alpha * (1 - share) ** 2));
    const light = withStops(this.#context.createRadialGradient(0, 0, 0, 0, 0, 1), stops);
    this.at(x, y, reach, () => this.rect(-1, -1, 2, 2, light), down);
  }

  /** Centred on a point. Only for names from code, which are the same in every language. */
  word(text: string, x: number, y: number, size: number, paint: Paint): void {
    const context = this.#context;
    context.font = `bold ${size}px ui-monospace, Menlo, Consolas, monospace`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = styleOf(paint);
    const reach = (size * text.length) / 2;
    this.#wrapped(x - reach, x + reach, () => context.fillText(text, x, y));
  }

  /** Paints from a new origin and at a new scale. A negative one mirrors. */
  at(x: number, y: number, scale: number, paint: () => void, down = Math.abs(scale)): void {
    this.#with(paint, (context) => context.transform(scale, 0, 0, down, x, y));
  }

  /** Paints turned clockwise about the origin. */
  turned(angle: number, paint: () => void): void {
    this.#with(paint, (context) => context.rotate(angle));
  }

  faded(alpha: number, paint: () => void): void {
    this.#with(paint, (context) => (context.globalAlpha *= alpha));
  }

  /** Paints only where there is paint already. */
  over(paint: () => void): void {
    this.#with(paint, (context) => (context.globalCompositeOperation = 'source-atop'));
  }

  /** Takes paint away instead of adding it. */
  cut(paint: () => void): void {
    this.#with(paint, (context) => (context.globalCompositeOperation = 'destination-out'));
  }

  #with(paint: () => void, change: (context: OffscreenCanvasRenderingContext2D) => void): void {
    this.#context.save();
    change(this.#context);
    paint();
    this.#context.restore();
  }

  #shape(
    left: number,
    right: number,
    paint: Paint,
    stroke: number,
    trace: (path: CanvasPath) => void,
  ): void {
    const context = this.#context;
    if (stroke > 0) {
      context.strokeStyle = styleOf(paint);
      context.lineWidth = stroke;
    } else context.fillStyle = styleOf(paint);
    this.#wrapped(left - stroke / 2, right + stroke / 2, () => {
      context.beginPath();
      trace(context);
      if (stroke > 0) context.stroke();
      else context.fill();
    });
  }

  #wrapped(left: number, right: number, paint: () => void): void {
    paint();
    if (this.#period === 0) return;
    const { a: scale, b, c: lean, d, e: origin, f } = this.#context.getTransform();
    const slack = Math.abs(lean) * TURNED_REACH;
    const from = origin + scale * (scale < 0 ? right : left) - slack;
    const to = origin + scale * (scale < 0 ? left : right) + slack;
    const again = (shift: number): void =>
      this.#with(paint, (context) => context.setTransform(scale, b, lean, d, origin + shift, f));
    if (from < -0.01) again(this.#period);
    if (to > this.#period + 0.01) again(-this.#period);
  }
}

function withStops(gradient: CanvasGradient, stops: Stop[]): CanvasGradient {
  stops.forEach((stop, at) => gradient.addColorStop(at / (stops.length - 1), styleOf(stop)));
  return gradient;
}
