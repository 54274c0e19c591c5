import { TURN } from '../../ink/pen.ts';
import type { Brush, Paint } from '../../print/brush.ts';
import { trace } from '../../print/paths.ts';
import { FOOT, LEFT, RIGHT, SPAN } from '../place.ts';

/** Fills the layer from left to right with plots of random widths, the last of which ends flush. */
export function eachPlot(
  brush: Brush,
  narrowest: number,
  widest: number,
  paint: (x: number, width: number) => void,
): void {
  for (let x = LEFT; x < RIGHT;) {
    const wanted = Math.round(brush.between(narrowest, widest));
    const width = RIGHT - x - wanted < narrowest ? RIGHT - x : wanted;
    paint(x, width);
    x += width;
  }
}

/** Fills the layer below a line that runs right across it, in so many straight steps. */
export function paintGround(
  brush: Brush,
  steps: number,
  yAt: (x: number) => number,
  paint: Paint,
): void {
  const crest = trace(steps, (share) => [LEFT + share * SPAN, yAt(LEFT + share * SPAN)]);
  brush.polygon([LEFT, FOOT, ...crest, RIGHT, FOOT], paint);
}

/** Rolling ground about a height, with so many swells across the layer. */
export function paintRidge(
  brush: Brush,
  y: number,
  rise: number,
  swells: number,
  paint: Paint,
): void {
  const [first, second] = [brush.between(0, TURN), brush.between(0, TURN)];
  const yAt = (x: number): number => {
    const angle = (TURN * (x - LEFT)) / SPAN;
    return (
      y +
      rise * (Math.sin(swells * angle + first) + 0.4 * Math.sin((2 * swells + 1) * angle + second))
    );
  };
  paintGround(brush, 160, yAt, paint);
}

/** Right across the layer, with its deck at `y` and so many arches. */
export function paintViaduct(
  brush: Brush,
  y: number,
  foot: number,
  arches: number,
  paint: Paint,
): void {
  const bay = SPAN / arches;
  const outline = [RIGHT, y, LEFT, y, LEFT, foot];
  for (let arch = 0; arch < arches; arch++) {
    const middle = LEFT + (arch + 0.5) * bay;
    const underside = trace(bay > 120 ? 28 : 12, (share) => [
      middle - 0.4 * bay * Math.cos(share * Math.PI),
      y + bay * (0.58 - 0.4 * Math.sin(share * Math.PI)),
    ]);
    outline.push(middle - 0.4 * bay, foot, ...underside, middle + 0.4 * bay, foot);
  }
  brush.polygon([...outline, RIGHT, foot], paint);
}
