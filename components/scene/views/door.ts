import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { clamp, mix } from '../curves.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawGhostBox, drawMark, drawPanel } from '../marks.ts';
import { LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawHousing } from './housing.ts';
import { Span } from './span.ts';
import type { View } from './view.ts';

const SLAT = 10;
/** One that is thinner than this carries its mark on a badge. */
const THIN = 16;
/** A long door carries its mark again this often. */
const MARK_PITCH = 160;

/** A slatted panel that slides into its housing, and leaves its outline. It may lie flat. */
export const door: View<'door'> = ({ spec, state }, setting) => {
  const { layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const span = new Span(spec.rect, setting);
  const { length, fullLength, thickness } = span;
  const end = span.detailedLength;
  const firstMark = Math.min(length, MARK_PITCH) / 2;
  const markSize = clamp(thickness * 0.33, 5.4, 12);
  const openSwitch = new Switch(state.open === 1, 0.12 + length / 4000);

  return (pen, clock) => {
    const open = openSwitch.update(state.open === 1, clock.seconds);
    const tip = mix(0, end, open);
    if (open > 0) {
      drawGhostBox(pen, colour, 0.8 * open, span.part(0, end));
      pen.ink(colour, 0.8 * open);
      drawMark(pen, layer, span.x(firstMark), span.y(firstMark), 0.8 * markSize);
    }
    if (open < 1) {
      drawPanel(pen, layer, span.part(tip, fullLength), 0.2 + 0.05 * clock.pulse);
      for (let mark = tip + firstMark; mark - MARK_PITCH / 2 < end; mark += MARK_PITCH) {
        drawSlats(pen, span, layer, mark, markSize, tip, end);
      }
    }
    if (fullLength === length) drawHousing(pen, span, layer, length);
  };
};

/** One mark, and the slats on each side of it. */
function drawSlats(
  pen: Pen,
  span: Span,
  layer: Layer,
  middle: number,
  markSize: number,
  from: number,
  to: number,
): void {
  const colour = LAYER_COLOURS[layer];
  const hasMark = middle + markSize < to;
  const width = Math.max(span.thickness - 13, 0.3 * span.thickness);
  pen.ink(colour, 0.55);
  for (let at = middle - MARK_PITCH / 2; at < middle + MARK_PITCH / 2; at += SLAT) {
    const isClear = !hasMark || Math.abs(at - middle) > markSize + 5;
    if (isClear && at > from + 6 && at < to - 6) span.fill(pen, at - 1, at + 1, width);
  }
  if (!hasMark) return;
  if (span.thickness < THIN) drawBadge(pen, colour, span.x(middle), span.y(middle), 8.5);
  drawMark(pen.ink(colour), layer, span.x(middle), span.y(middle), markSize);
}
