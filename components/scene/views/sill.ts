import { bottom } from '../../../src/game/geometry.ts';
import type { BaseSpec } from '../../../src/game/mechanics/mechanic.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawGhostBox, drawInked } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';

/** A sensor that is taller than this is outlined, since more than its cap can be touched. */
const TALLEST_CAP = 20;

/** The strip in the floor that a button or a plate is set in. */
export function drawSill(pen: Pen, { rect, layer }: BaseSpec, pressed: number): void {
  const colour = LAYER_COLOURS[layer];
  const width = Math.max(rect.width, 20);
  const x = rect.x + (rect.width - width) / 2;
  if (rect.height > TALLEST_CAP) drawGhostBox(pen, colour, mix(0.55, 1, pressed), rect);
  drawInked(
    pen,
    blend(DARK, colour, mix(0.42, 0.7, pressed)),
    x,
    bottom(rect) - 1,
    width,
    3.5,
    1.5,
  );
}
