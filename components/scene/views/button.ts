import { bottom } from '../../../src/game/geometry.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawBadge, drawMark, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawSill } from './sill.ts';
import type { View } from './view.ts';

/** A round cap that sinks under a weight, over a badge that lights meanwhile. */
export const button: View<'button'> = ({ spec, state }) => {
  const { rect, layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const [middle, floor] = [rect.x + rect.width / 2, bottom(rect)];
  const half = Math.max(7, rect.width / 2 - 9);
  const pressedSwitch = new Switch(state.pressed > 0, 0.07);

  return (pen, clock) => {
    const pressed = pressedSwitch.update(state.pressed > 0, clock.seconds);
    const rise = mix(15, 5, pressed);
    pen.ink(colour, mix(0.26, 0.55, pressed)).glow(middle, floor - 4, 24, 2 * half);
    // Half of a disc, squashed to the cap's height.
    pen.place(middle, floor, 1, (rise + OUTLINE) / (half + OUTLINE));
    pen.ink(DARK).arch(-half - OUTLINE, -half - OUTLINE, 2 * (half + OUTLINE), half + OUTLINE);
    pen.place(middle, floor, 1, rise / half);
    pen
      .ink(colour)
      .fadeTo(blend(colour, DARK, 0.25))
      .arch(-half, -half, 2 * half, half)
      .unplace();
    drawSill(pen, spec, pressed);

    const y = floor + 15;
    drawBadge(pen, colour, middle, y, 10).ink(colour, pressed).disc(middle, y, 10);
    drawMark(pen.ink(pressed > 0.5 ? DARK : colour), layer, middle, y, 6.4);
  };
};
