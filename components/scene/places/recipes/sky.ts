import { mix, scatter } from '../../curves.ts';
import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil, type Brush } from '../../print/brush.ts';
import { sag } from '../../print/paths.ts';
import { FOOT, LEFT, RIGHT, SPAN, TOP, type Life } from '../place.ts';

const STARLIGHT = 0xfff0f2;

/** Opaque, from the top of the window down to `horizon`, and the last colour from there on. */
export function paintSky(brush: Brush, horizon: number, colours: readonly Colour[]): void {
  brush.rect(LEFT, TOP, SPAN, FOOT - TOP, brush.down(0, horizon, ...colours));
}

/** Fades what the layer has painted towards a colour: not at `top`, and most at `foot`. */
export function paintHaze(
  brush: Brush,
  top: number,
  foot: number,
  colour: Colour,
  alpha: number,
): void {
  brush.over(() => paintMist(brush, top, foot, colour, alpha));
}

/** Like haze, but in the air between shapes too. At an alpha of 1, it hides what is behind. */
export function paintMist(
  brush: Brush,
  top: number,
  foot: number,
  colour: Colour,
  alpha: number,
): void {
  brush.rect(
    LEFT,
    top,
    SPAN,
    FOOT - top,
    brush.down(top, foot, veil(colour, 0), veil(colour, alpha)),
  );
}

/** A shaft of light from `x` at the window's top. At `foot` it has faded, and moved by `lean`. */
export function paintShaft(
  brush: Brush,
  x: number,
  width: number,
  lean: number,
  foot: number,
  colour: Colour,
  alpha: number,
): void {
  const source = x + (lean * TOP) / foot;
  brush.polygon(
    [source, TOP, source + width / 3, TOP, x + lean + 2.4 * width, foot, x + lean, foot],
    brush.down(
      TOP,
      foot,
      veil(colour, 0),
      veil(colour, alpha),
      veil(colour, alpha),
      veil(colour, 0),
    ),
  );
}

/** The corners where the HUD writes, in which a star would pass for a full stop. */
function isUnderHud(x: number, y: number): boolean {
  return y > 0 && y < 135 && (x < 400 || x > 1020);
}

/** Stars, which fade out as they near `lowest`. */
export function paintStars(brush: Brush, count: number, lowest: number): void {
  for (let star = 0; star < count; star++) {
    const [x, y] = [brush.between(LEFT, RIGHT), brush.between(TOP + 8, lowest)];
    const alpha = brush.between(0.3, 0.95) * Math.min(1, 1 - y / lowest);
    if (!isUnderHud(x, y)) brush.disc(x, y, brush.between(0.5, 1.3), veil(STARLIGHT, alpha));
  }
}

export function drawTwinkles({ pen, time }: Life, count: number, lowest: number): void {
  for (let star = 0; star < count; star++) {
    const x = LEFT + SPAN * scatter(star, 11);
    const y = mix(-40, lowest, scatter(star, 12));
    if (isUnderHud(x, y)) continue;
    const shine =
      0.5 + 0.5 * Math.sin(time * mix(0.7, 1.6, scatter(star, 13)) + TURN * scatter(star, 14));
    const reach = 2 + 3 * shine;
    pen.light(STARLIGHT, 0.15 + 0.5 * shine).line(x - reach, y, x + reach, y, 0.8);
    pen.line(x, y - reach, x, y + reach, 0.8);
  }
}

/** A long flat cloud, lit from below. Stamp it with `centre`, at an x that moves with the time. */
export function streakCloud(width: number, body: Colour, lit: Colour): Drawing {
  return {
    width,
    height: 40,
    paint(brush) {
      for (let y = 17; y < 38; y += 6) {
        const reach = width * brush.between(0.17, 0.34);
        const x = brush.between(reach, width - reach);
        const rise = brush.between(7, 15);
        const shape = [
          ...sag(x - reach, y, x + reach, y, -rise),
          ...sag(x + reach, y, x - reach, y, 2),
        ];
        brush.polygon(shape, brush.down(y - rise, y + 3, body, body, lit));
      }
    },
  };
}

export interface Cloud {
  drawing: Drawing;
  x: number;
  y: number;
  /** In px a second. */
  speed: number;
}

export function drawClouds({ stamper, time }: Life, clouds: readonly Cloud[], alpha: number): void {
  stamper.ink(alpha);
  for (const { drawing, x, y, speed } of clouds) stamper.centre(drawing, x + speed * time, y);
}

/** A heaped cloud on a flat base at `y`, lit from the upper left. */
export function paintCumulus(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  body: Colour,
  lit: Colour,
): void {
  for (const tier of [1, 0.66, 0.36]) {
    const billows = Array.from({ length: Math.round(width / 19) }, () => {
      const across = brush.between(-1, 1);
      const rise = height * tier * (1 - Math.abs(across)) * brush.between(0.7, 1);
      const radius = Math.min(0.4 * rise + 1, height * brush.between(0.1, 0.22));
      return { middle: x + (across * width) / 2, rise, radius, reach: 1.3 * radius + 8 };
    });
    const rim = blend(body, lit, tier ** 1.5);
    const shade = brush.down(y - height * tier, y, blend(body, rim, 0.5), body);
    for (const [paint, shift] of [
      [rim, height / 60],
      [shade, 0],
    ] as const) {
      for (const { middle, rise, radius, reach } of billows) {
        const [at, level] = [middle - shift, y - rise + radius - shift];
        brush.ellipse(at, level, reach, radius, paint);
        if (shift === 0)
          brush.polygon(
            [at - reach, level, at + reach, level, at + 1.5 * reach, y, at - 1.5 * reach, y],
            paint,
          );
      }
    }
  }
}
