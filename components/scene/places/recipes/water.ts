import { mix, scatter, wrap } from '../../curves.ts';
import type { Colour } from '../../ink/colour.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil, type Brush } from '../../print/brush.ts';
import { LEFT, RIGHT, SPAN, type Life } from '../place.ts';

/** A stretch of open water, from its far edge to where it is lost in the dark. */
export interface Water {
  far: number;
  near: number;
}

/** Long flat ripples, which are larger nearby. */
export function paintRipples(
  brush: Brush,
  { far, near }: Water,
  count: number,
  colours: readonly Colour[],
): void {
  for (let ripple = 0; ripple < count; ripple++) {
    const nearness = brush.between(0, 1) ** 1.4;
    const reach = brush.between(12, 34) * (0.7 + 1.6 * nearness);
    const paint = veil(brush.pick(colours), 0.42);
    brush.ellipse(
      brush.between(LEFT, RIGHT),
      mix(far + 3, near, nearness),
      reach,
      0.7 + nearness,
      paint,
    );
  }
}

/** The glitter under a light. */
export function drawGlitter(
  { pen, time }: Life,
  { far, near }: Water,
  colour: Colour,
  count: number,
  x: number,
  width: number,
): void {
  for (let spark = 0; spark < count; spark++) {
    const age = time * 0.4 + scatter(spark, 51);
    const nearness = scatter(spark, 52) ** 1.5;
    const shine = Math.sin(Math.PI * wrap(age));
    const at = x + width * (scatter(spark, Math.floor(age)) - 0.5) + 10 * wrap(age);
    const y = mix(far + 3, near, nearness);
    const reach = shine * (8 + 16 * nearness);
    pen.ink(colour, 0.6 * shine * (1 - 0.8 * nearness)).line(at - reach, y, at + reach, y, 1.5);
  }
}

const RINGS: Drawing = {
  width: 72,
  height: 16,
  paint(brush, { moon }) {
    const paintRings = (): void => {
      brush.disc(0, 0, 33, moon, 3);
      brush.disc(0, 0, 19, veil(moon, 0.6), 3);
    };
    brush.at(36, 8, 1, paintRings, 0.2);
  },
};

/** Rings that spread where drops land. */
export function drawRings({ stamper, time }: Life, { far, near }: Water, count: number): void {
  for (let drop = 0; drop < count; drop++) {
    const age = time * 0.42 + scatter(drop, 53);
    const nearness = (drop + 1) / count;
    const x = LEFT + SPAN * scatter(drop, Math.floor(age));
    const size = mix(0.5, 1.3, nearness) * Math.sqrt(wrap(age));
    stamper.ink(0.55 * (1 - wrap(age))).centre(RINGS, x, mix(far + 8, near, nearness), size);
  }
}
