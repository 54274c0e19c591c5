import { bottom } from '../../../src/game/geometry.ts';
import type { BaseSpec } from '../../../src/game/mechanics/mechanic.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawGhostBox, drawInked, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

/** A sensor that is taller than this is outlined, since more than its cap can be touched. */
const TALLEST_CAP = 20;

/** The momentary plate: a cap that sinks under a weight, over a badge that lights meanwhile. */
export const button: View<'button'> = ({ spec, state }) => {
  const weight = new Switch(state.pressed > 0, 0.07);
  return (pen, clock) => {
    drawTreadle(pen, spec, weight.update(state.pressed > 0, clock.seconds));
  };
};

/** What both kinds of plate are stood on. */
export function drawTreadle(pen: Pen, { rect, layer }: BaseSpec, pressed: number): void {
  const colour = LAYER_COLOURS[layer];
  const width = Math.max(rect.width, 20);
  const middle = rect.x + rect.width / 2;
  const x = middle - width / 2;
  const floor = bottom(rect);
  const inset = Math.min(7, width / 6);
  const rise = mix(11, 6, pressed);
  if (rect.height > TALLEST_CAP) drawGhostBox(pen, colour, mix(0.55, 1, pressed), rect);
  pen.ink(colour, mix(0.26, 0.55, pressed)).glow(middle, floor - 4, 24, width - 12);
  drawInked(pen, colour, x + inset, floor - rise, width - 2 * inset, rise, 2.5);
  drawInked(pen, blend(DARK, colour, mix(0.42, 0.7, pressed)), x, floor - 1, width, 3.5, 1.5);

  const y = floor + 15;
  drawBadge(pen, colour, middle, y, 10).ink(colour, pressed).disc(middle, y, 10);
  drawMark(pen.ink(pressed > 0.5 ? DARK : colour), layer, middle, y, 6.4);
}
