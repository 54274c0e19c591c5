import { easeOut, progress } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Figure } from '../runner/figure.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const COLLECT_SECONDS = 0.4;

/** The runner, set in amber: an outline while it is a ghost, and a block once it is solid. */
export const husk: View<'husk'> = ({ spec, state }) => {
  const { width, height } = spec.rect;
  const colour = LAYER_COLOURS[spec.layer];
  const firm = new Switch(state.solid === 1, 0.1);
  const figure = new Figure();
  figure.strike('husk');
  figure.stretchX = figure.stretchY = 0.8;
  const shown = { present: state.present, x: state.x, y: state.y };
  const collected = { x: 0, y: 0, age: Infinity };

  return (pen, clock) => {
    const { x, y } = state;
    if (shown.present && (shown.x !== x || shown.y !== y)) {
      collected.x = shown.x;
      collected.y = shown.y;
      collected.age = 0;
    }
    shown.present = state.present;
    shown.x = x;
    shown.y = y;

    collected.age += clock.seconds;
    const gone = progress(collected.age, 0, COLLECT_SECONDS);
    if (gone < 1) {
      const shrink = clock.isCalm ? 0 : 20 * easeOut(gone);
      pen.ink(colour, 0.6 * (1 - gone));
      drawGhostBox(
        pen,
        collected.x + shrink,
        collected.y + shrink,
        width - 2 * shrink,
        height - 2 * shrink,
      );
    }

    const solid = firm.update(state.solid === 1, clock.seconds);
    if (!state.present) return;
    pen.light(colour, 0.18 * solid).glow(x + width / 2, y + height / 2, 26, width, height);
    drawGhostBox(pen.ink(colour, 0.85 * (1 - solid)), x, y, width, height);
    pen.ink(blend(DARK, colour, 0.34), solid).fadeTo(blend(DARK, colour, 0.14), solid);
    pen.box(x, y, width, height, 3);
    figure.x = x + width / 2 - 5;
    figure.y = y + height - 5;
    figure.draw(pen, blend(DARK, colour, 0.75), 0.35 + 0.65 * solid);
    pen.ink(colour, solid).box(x, y, width, height, 3, 2).box(x, y, width, 3.5, 1.5);
    drawMark(pen.ink(colour, 0.7 + 0.3 * solid), spec.layer, x + width - 11, y + 14, 7);
  };
};
