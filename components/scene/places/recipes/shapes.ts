import type { Point } from '../../../../src/game/geometry.ts';
import { mix } from '../../curves.ts';
import { TURN } from '../../ink/pen.ts';
import type { Brush, Paint, Points } from '../../print/brush.ts';
import { trace } from '../../print/paths.ts';

/** Clockwise from three o'clock, in radians. */
export function polar({ x, y }: Point, radius: number, angle: number): [number, number] {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** So many angles, evenly round a circle. */
export function angles(count: number): number[] {
  return Array.from({ length: count }, (_, at) => (at * TURN) / count);
}

export function paintSpokes(
  brush: Brush,
  centre: Point,
  directions: readonly number[],
  [from, to]: Points,
  paint: Paint,
  width: number,
): void {
  for (const angle of directions) {
    brush.line([...polar(centre, from, angle), ...polar(centre, to, angle)], paint, width);
  }
}

/** The same points, from the last to the first. */
export function reversed(points: Points): number[] {
  return points.map((_, at) => points[points.length - 2 - at + 2 * (at % 2)]);
}

/** A broken line between two points, each of whose corners strays by up to `stray`. */
export function jagged(brush: Brush, ends: Points, steps: number, stray: number): number[] {
  return trace(steps, (share, step) => {
    const reach = step % steps === 0 ? 0 : stray;
    return [
      mix(ends[0], ends[2], share) + brush.between(-reach, reach),
      mix(ends[1], ends[3], share) + brush.between(-reach, reach) / 2,
    ];
  });
}
