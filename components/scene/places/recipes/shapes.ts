import { mix } from '../../curves.ts';
import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Drawing } from '../../print/atlas.ts';
import { veil, type Brush, type Paint, type Points } from '../../print/brush.ts';
import { trace } from '../../print/paths.ts';
import { TOP, type Life } from '../place.ts';

export interface Centre {
  x: number;
  y: number;
}

/** Clockwise from three o'clock, in radians. */
export function polar({ x, y }: Centre, radius: number, angle: number): [number, number] {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** So many angles, evenly round a circle. */
export function angles(count: number): number[] {
  return Array.from({ length: count }, (_, at) => (at * TURN) / count);
}

export function paintSpokes(
  brush: Brush,
  centre: Centre,
  directions: readonly number[],
  [from, to]: Points,
  paint: Paint,
  width: number,
): void {
  for (const angle of directions) {
    brush.line([...polar(centre, from, angle), ...polar(centre, to, angle)], paint, width);
  }
}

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

/** A shaft of light that is at `x` at the window's top, and has faded and moved by `lean` at `foot`. */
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

export function cog(radius: number, teeth: number, body: Colour, lit: Colour): Drawing {
  const hub = { x: radius + 1, y: radius + 1 };
  return {
    width: 2 * hub.x,
    height: 2 * hub.y,
    paint(brush) {
      const depth = (2.6 * radius) / teeth;
      const outline = trace(4 * teeth, (share, step) =>
        polar(hub, step % 4 < 2 ? radius : radius - depth, share * TURN),
      );
      brush.polygon(outline, body);
      brush.cut(() => brush.disc(hub.x, hub.y, radius * 0.62, 0));
      brush.disc(hub.x, hub.y, radius * 0.66, blend(body, lit, 0.6), 1.4);
      paintSpokes(brush, hub, angles(5), [0, radius * 0.6], body, radius * 0.13);
      brush.disc(hub.x, hub.y, radius * 0.2, body);
      brush.disc(hub.x, hub.y, radius * 0.09, lit);
    },
  };
}

/** Stamps a drawing that hangs by the middle of its top edge, swung clockwise by an angle. */
export function drawHanging(
  { stamper }: Life,
  drawing: Drawing,
  x: number,
  y: number,
  angle: number,
  scale = 1,
): void {
  const drop = (drawing.height / 2) * Math.abs(scale);
  stamper.centre(drawing, x - drop * Math.sin(angle), y + drop * Math.cos(angle), scale, angle);
}

/** A clock's two hands, in the pen's colour, with the long one so many radians past noon. */
export function drawHands({ pen }: Life, x: number, y: number, length: number, turn: number): void {
  const hour = turn / 12 - 1.1;
  const short = 0.64 * length;
  pen.line(x, y, x + length * Math.sin(turn), y - length * Math.cos(turn), 1 + length / 26);
  pen.line(x, y, x + short * Math.sin(hour), y - short * Math.cos(hour), 1.4 + length / 16);
}
