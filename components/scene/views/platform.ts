import { clamp } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawGhostBox, drawInked, drawMark } from '../marks.ts';
import { DARK, LILAC, PURPLE, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { Span } from './span.ts';
import type { View } from './view.ts';

/** A filled bar with a lit top while it is solid, and its outline while it is not. */
export const platform: View<'platform'> = ({ spec, state }, setting) => {
  const { x, y, width, height } = spec.rect;
  const span = new Span(spec.rect, setting);
  const size = clamp(span.thickness * 0.33, 3, 14);
  const marks = Math.max(1, Math.round(span.length / (size * 8)));
  const solidSwitch = new Switch(state.solid === 1, 0.07);

  return (pen, clock) => {
    const solid = solidSwitch.update(state.solid === 1, clock.seconds);
    pen.ink(DARK, 0.16 * (1 - solid)).box(x, y, width, height);
    drawGhostBox(pen, LILAC, 1 - solid, spec.rect);
    pen.opacity = solid;
    pen.ink(PURPLE, 0.4 + 0.08 * clock.pulse).aura(x, y, width, height, 20);
    drawInked(pen, PURPLE, x, y, width, height, Math.min(2.5, span.thickness / 2));
    pen.ink(blend(PURPLE, WHITE, 0.7)).box(x, y, width, Math.min(2.2, height), 1);
    pen.opacity = 1;
    pen.ink(blend(LILAC, DARK, solid), 0.55 + 0.45 * solid);
    for (let mark = 0; mark < marks; mark++) {
      const at = (span.length * (mark + 0.5)) / marks;
      drawMark(pen, 'reactive', span.x(at), span.y(at) + solid, size);
    }
  };
};
