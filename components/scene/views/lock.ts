import { clamp, mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawGhostBox, drawMark, drawPanel, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { Span } from './span.ts';
import type { View } from './view.ts';

/** On a tall one, the padlock hangs no higher than this. */
const HIGHEST = 70;

/** A barred panel. Its padlock springs, its halves draw apart, and it leaves its outline. */
export const lock: View<'lock'> = ({ spec, state }, setting) => {
  const { layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const span = new Span(spec.rect, setting);
  const { length, fullLength, thickness } = span;
  const seam = span.isUpright ? Math.min(length / 2, HIGHEST) : length / 2;
  const [x, y] = [span.x(seam), span.y(seam)];
  const scale = clamp(thickness / 34, 0.8, 1.2);
  const markSize = clamp(thickness * 0.3, 4, 7.5);
  const hasRoomForMarks = seam >= 30 * scale + 2 * markSize;
  const openSwitch = new Switch(state.open === 1, 0.3);

  return (pen, clock) => {
    const open = openSwitch.update(state.open === 1, clock.seconds);
    const glow = 0.22 + 0.05 * clock.pulse;
    if (open > 0) drawGhostBox(pen, colour, 0.7 * open, span.part(0, fullLength));
    if (open === 0) drawPanel(pen, layer, span.part(0, fullLength), glow);
    else if (open < 1) {
      pen.opacity = 1 - progress(open, 0.6, 1);
      drawPanel(pen, layer, span.part(0, seam * (1 - open)), glow);
      drawPanel(pen, layer, span.part(mix(seam, length, open), fullLength), glow);
    }
    pen.opacity = 1 - progress(open, 0, 0.3);
    if (hasRoomForMarks) {
      const inset = markSize + 7;
      pen.ink(colour, 0.5);
      span.fill(pen, 2 * inset - 2, seam - 22 * scale, 4, 2);
      span.fill(pen, seam + 22 * scale, length - 2 * inset + 2, 4, 2);
      drawMark(pen.ink(colour), layer, span.x(inset), span.y(inset), markSize);
      drawMark(pen, layer, span.x(length - inset), span.y(length - inset), markSize);
    }
    pen.opacity = mix(1, 0.45, open);
    pen.place(x, y, scale * mix(1, 0.75, open));
    drawPadlock(pen, colour, progress(open, 0, 0.4));
    if (hasRoomForMarks && open < 1) drawKeyhole(pen);
    else drawMark(pen.ink(DARK), layer, 0, 5.5, 7);
    pen.unplace().opacity = 1;
    drawBurst(pen, clock, colour, x, y, 110, openSwitch.timeOn);
  };
};

/** Round the pen's origin. `sprung` is how far its shackle has opened, from 0 to 1. */
function drawPadlock(pen: Pen, colour: Colour, sprung: number): void {
  const left = -8.5 + 9 * sprung;
  const top = -18 - 3 * sprung;
  for (let rim = OUTLINE; rim >= 0; rim -= OUTLINE) {
    pen.ink(rim > 0 ? DARK : colour);
    pen.arch(left - rim, top - rim, 17 + 2 * rim, 16 + rim, 3.4 + 2 * rim);
    pen.box(-12 - rim, -5 - rim, 24 + 2 * rim, 21 + 2 * rim, 4 + rim);
  }
}

function drawKeyhole(pen: Pen): void {
  pen.ink(DARK).disc(0, 3, 3.3).wedge(0, 1.5, -2.8, 2.8, 12);
}
