import { mix } from '../curves.ts';
import type { Brush, Paint, Points } from './brush.ts';

/** The points that a function gives as its share goes from 0 to 1, in so many steps. */
export function trace(steps: number, pointAt: (share: number, step: number) => Points): number[] {
  const points: number[] = [];
  for (let step = 0; step <= steps; step++) points.push(...pointAt(step / steps, step));
  return points;
}

/** A cable between two points. A negative droop makes an arch. */
export function sag(x0: number, y0: number, x1: number, y1: number, droop: number): number[] {
  return trace(16, (share) => [
    mix(x0, x1, share),
    mix(y0, y1, share) + 4 * droop * share * (1 - share),
  ]);
}

/** A Bézier curve from the first point to the last. */
export function curve(controls: Points): number[] {
  return trace(20, (share) => {
    let points = controls;
    while (points.length > 2) {
      const before = points;
      points = before.slice(2).map((value, at) => mix(before[at], value, share));
    }
    return points;
  });
}

/** Two upright rails with cross bracing, centred on `x`. */
export function paintTruss(
  brush: Brush,
  x: number,
  top: number,
  foot: number,
  width: number,
  paint: Paint,
  stroke = 2,
): void {
  const bays = Math.max(2, Math.round((foot - top) / width));
  for (const side of [-1, 1]) {
    const rail = x + (side * width) / 2;
    const zigzag = trace(bays, (share, bay) => [
      bay % 2 ? rail : 2 * x - rail,
      mix(top, foot, share),
    ]);
    brush.line([rail, top, rail, foot], paint, stroke * 1.5);
    brush.line(zigzag, paint, stroke * 0.6);
  }
}
