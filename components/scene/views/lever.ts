import { bottom, rect } from '../../../src/game/geometry.ts';
import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawLetter } from '../letters.ts';
import { drawGhostBox, drawLamp, drawMark, drawPanel, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { outgrows, scaleToFit } from './fit.ts';
import type { View } from './view.ts';

/** The size that it is drawn for, from the middle of its foot. */
const WIDTH = 40;
const HEIGHT = 60;
const BASE = rect(-19, -22, 38, 22);
const PIVOT = -18;
/** How far the handle leans either way from upright, in radians. */
const SWING = 0.52;
const HANDLE = 36;
const ARC_RADIUS = 19;
const NOON = -Math.PI / 2;

/** Its knob is the lamp of its signal. One that works only once has a ratchet, and a tag until it is pulled. */
export const lever: View<'lever'> = ({ spec, state }) => {
  const { rect: area, layer } = spec;
  const middle = area.x + area.width / 2;
  const floor = bottom(area);
  const scale = Math.max(0.7, Math.min(1.4, scaleToFit(area, WIDTH, HEIGHT)));
  const colour = LAYER_COLOURS[layer];
  const onSwitch = new Switch(state.on === 1);

  return (pen, clock) => {
    const on = onSwitch.update(state.on === 1, clock.seconds);
    const angle = mix(SWING, -SWING, on);
    const knobX = HANDLE * Math.sin(angle);
    const knobY = PIVOT - HANDLE * Math.cos(angle);
    if (outgrows(area, WIDTH * scale, HEIGHT * scale)) drawGhostBox(pen, colour, 0.7, area);
    pen.place(middle, floor, scale);
    pen
      .ink(DARK)
      .disc(0, PIVOT, ARC_RADIUS - 1)
      .ink(blend(DARK, colour, 0.6));
    if (spec.once) drawRatchet(pen);
    else pen.arc(0, PIVOT, ARC_RADIUS - 4.5, 2.4, Math.PI, Math.PI);
    pen.ink(DARK).line(0, PIVOT, knobX, knobY, 4.4 + 2 * OUTLINE);
    pen.ink(colour).line(0, PIVOT, knobX, knobY, 4.4);
    drawLamp(pen, layer, knobX, knobY, 9, on);
    drawPanel(pen, layer, BASE, 0.24 + 0.06 * clock.pulse);
    drawMark(pen.ink(colour), layer, 0, -11, 7);
    if (spec.once) {
      pen.ink(DARK, on).line(-22, -29, -2, -37, 7.5).ink(colour, on).line(-22, -29, -2, -37, 3.5);
    }
    pen.unplace();
    if (spec.once) drawOnceTag(pen, colour, middle - 4, floor - HEIGHT * scale - 10, 1 - on);
    drawBurst(pen, clock, colour, middle, floor - 34 * scale, 60, onSwitch.timeOn);
  };
};

/** Reads "1×". It keeps its size on a small lever, where the ratchet is too fine to see. */
function drawOnceTag(pen: Pen, colour: Colour, x: number, y: number, alpha: number): void {
  pen.ink(DARK, alpha).box(x - 14, y - 10, 28, 20, 5);
  pen.ink(colour, alpha).box(x - 12, y - 8, 24, 16, 3);
  drawLetter(pen.ink(DARK, alpha), '1', x - 5, y, 10);
  pen.line(x + 2.5, y - 2, x + 8.5, y + 4, 1.8).line(x + 2.5, y + 4, x + 8.5, y - 2, 1.8);
}

function drawRatchet(pen: Pen): void {
  for (let tooth = -2; tooth <= 2; tooth++) {
    const from = NOON + (tooth + 0.5) * 0.5;
    const to = from - 0.5;
    const root = ARC_RADIUS - 4;
    const tip = ARC_RADIUS + 4;
    pen.triangle(
      tip * Math.cos(to),
      PIVOT + tip * Math.sin(to),
      root * Math.cos(from),
      PIVOT + root * Math.sin(from),
      root * Math.cos(to),
      PIVOT + root * Math.sin(to),
    );
  }
}
