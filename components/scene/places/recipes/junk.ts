import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Brush } from '../../print/brush.ts';
import { trace } from '../../print/paths.ts';
import { angles, paintSpokes } from './shapes.ts';

export interface Tones {
  body: Colour;
  lit: Colour;
  /** What is left of the things' own colours. */
  tints: readonly Colour[];
}

/** Each is about 30 px across, round the origin. */
const THINGS: ((brush: Brush, paint: Colour, dark: Colour, lit: Colour) => void)[] = [
  function tyre(brush, paint, dark, lit) {
    brush.disc(0, 0, 9, dark, 7);
    brush.disc(0, 0, 6, paint, 1.2);
    brush.arc(0, 0, 12, -2.4, -0.7, lit, 1.2);
  },
  function monitor(brush, paint, dark, lit) {
    brush.box(-15, -12, 30, 24, 3, paint);
    brush.box(-12, -9, 20, 17, 4, dark);
    brush.line([-13, -12, 13, -12], lit, 1.2);
    brush.line([-8, -24, 0, -12, 10, -21], paint, 1);
  },
  function washer(brush, paint, dark, lit) {
    brush.box(-12, -15, 24, 30, 2, paint);
    brush.disc(0, 3, 7, dark);
    brush.line([-11, -15, 11, -15], lit, 1.2);
    brush.line([-9, -10, 3, -10], dark, 1.6);
  },
  function drum(brush, paint, dark, lit) {
    brush.box(-16, -9, 32, 18, 2, paint);
    brush.rects([-7, -9, 6, -9], 1.4, 18, dark);
    brush.line([-15, -9, 15, -9], lit, 1.2);
  },
  function cassette(brush, paint, dark, lit) {
    brush.box(-17, -11, 34, 22, 2, paint);
    brush.box(-11, -5, 22, 8, 4, dark);
    for (const x of [-7, 7]) brush.disc(x, -1, 2, lit);
  },
  function wheel(brush, paint) {
    brush.disc(0, -4, 13, paint, 2);
    paintSpokes(brush, { x: 0, y: -4 }, angles(8), [0, 13], paint, 0.9);
  },
  function pipe(brush, paint, dark) {
    brush.line([0, 10, 0, -26, 9, -30], paint, 4);
    brush.line([-3, -12, 3, -12], dark, 2);
  },
];

/** Something thrown away, lying askew. */
export function paintJunk(brush: Brush, x: number, y: number, scale: number, tones: Tones): void {
  const paint = blend(tones.body, brush.pick(tones.tints), brush.between(0.3, 1));
  const [dark, lit] = [blend(tones.body, 0, 0.16), blend(paint, tones.lit, 0.7)];
  brush.at(x, y, scale * brush.between(0.8, 1.15), () =>
    brush.turned(brush.between(-0.8, 0.8), () => brush.pick(THINGS)(brush, paint, dark, lit)),
  );
}

/** A mound with its foot at `y`, strewn with junk of a scale. */
export function paintHeap(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  scale: number,
  tones: Tones,
): void {
  const riseAt = (share: number): number => height * (0.5 - 0.5 * Math.cos(TURN * share)) ** 0.75;
  const outline = trace(48, (share, step) => [
    x + width * (share - 0.5),
    y - riseAt(share) + (step % 48 ? scale * brush.between(-7, 7) : 0),
  ]);
  brush.polygon(outline, tones.body);
  // From the crest down, so that the lower things lie in front. Far heaps are mostly in mist.
  const rows = Math.min(4, Math.round(4.6 * scale));
  for (let row = 0; row < rows; row++) {
    const pitch = (scale * (24 + 7 * row)) / width;
    for (let share = 0.06; share < 0.94; share += pitch * brush.between(0.6, 1.4)) {
      const rise = riseAt(share) - scale * (3 + 24 * row + brush.between(0, 10));
      if (rise > 8 * scale) paintJunk(brush, x + width * (share - 0.5), y - rise, scale, tones);
    }
  }
}
