import { blend, type Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Drawing } from '../../print/atlas.ts';
import { trace } from '../../print/paths.ts';
import type { Life } from '../place.ts';
import { angles, paintSpokes, polar } from './shapes.ts';

// Things that turn or swing.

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
