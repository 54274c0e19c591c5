import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawInked } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import type { Span } from './span.ts';

/** The slot that a door or a gate slides into, at a distance along its span. */
export function drawHousing(pen: Pen, span: Span, layer: Layer, at: number): void {
  const { x, y, width, height } = span.part(at, at + 5, span.thickness + 6);
  drawInked(pen, blend(DARK, LAYER_COLOURS[layer], 0.8), x, y, width, height, 1.5);
}
