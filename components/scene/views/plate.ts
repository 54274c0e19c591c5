import { TICKS_PER_SECOND } from '../../../src/game/controls.ts';
import { bottom, rect } from '../../../src/game/geometry.ts';
import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { clamp, mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import type { Pen } from '../ink/pen.ts';
import { drawDigit, drawLetter } from '../letters.ts';
import { latest } from '../listing.ts';
import { drawInked, drawInkedDashes, drawLamp, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { headroom } from './fit.ts';
import { drawSill } from './sill.ts';
import type { View } from './view.ts';

const GAUGE_HEIGHT = 156;
const LAMP_RADIUS = 12;
/** Notches are no closer than this, in px. */
const CLOSEST_NOTCHES = 9;

/** A flat plate over a timer, and under a gauge that light fills up to the lamp. */
export const plate: View<'plate'> = ({ spec, state, before }, setting) => {
  const middle = spec.rect.x + spec.rect.width / 2;
  const floor = bottom(spec.rect);
  const height = clamp(headroom(setting, middle, floor - 1) - 20, 34, GAUGE_HEIGHT);
  const width = clamp(spec.rect.width - 14, 44, 160);
  const gauge = rect(middle - width / 2, floor - height, width, height);
  const seconds = Math.round(spec.ticksToFill / TICKS_PER_SECOND);
  const notches = clamp(seconds, 1, Math.floor(height / CLOSEST_NOTCHES));
  const places = timeLeft(spec.ticksToFill, 0).length;
  const timeLeftAt = latest((fill: number) => timeLeft(spec.ticksToFill, fill));
  const tread = Math.max(14, spec.rect.width - 10);
  const colour = LAYER_COLOURS[spec.layer];
  const pressedSwitch = new Switch(state.pressed > 0, 0.08);
  const fullSwitch = new Switch(state.fill === spec.ticksToFill);

  return (pen, clock) => {
    const { x, y: brim } = gauge;
    const pressed = pressedSwitch.update(state.pressed > 0, clock.seconds);
    const full = fullSwitch.update(state.fill === spec.ticksToFill, clock.seconds);
    const fill = mix(before.fill, state.fill, clock.fraction) / spec.ticksToFill;
    const level = mix(floor, brim, fill);
    pen.ink(DARK, 0.36).block(x, brim, width, height);
    if (fill > 0) {
      pen
        .ink(colour, 0.5)
        .fadeTo(colour, 0.16)
        .block(x, level, width, floor - level);
      pen.ink(colour).box(x, level - 1, width, 2);
    }
    for (let side = -1; side <= 1; side += 2) {
      const edge = middle + (side * width) / 2;
      drawInkedDashes(pen, colour, 0.7, edge, brim, edge, floor);
      for (let notch = 1; notch <= notches; notch++) {
        const length = notch === notches ? width / 2 : 12;
        pen.opacity = fill * notches >= notch ? 1 : 0.6;
        const y = mix(floor, brim, notch / notches) - 1.2;
        drawInked(pen, colour, side < 0 ? edge : edge - length, y, length, 2.4, 1);
      }
      pen.opacity = 1;
    }
    drawLamp(pen, spec.layer, middle, brim, LAMP_RADIUS, full);
    const rise = mix(8, 4, pressed);
    pen.ink(colour, mix(0.26, 0.55, pressed)).glow(middle, floor - 4, 24, tread);
    drawInked(pen, colour, middle - tread / 2, floor - rise, tread, rise, 1);
    drawSill(pen, spec, pressed);
    const left = timeLeftAt(state.fill);
    drawTimer(pen.place(middle, floor + 18), spec.layer, fill, left, places);
    pen.unplace();
    drawBurst(pen, clock, colour, middle, brim, 150, fullSwitch.timeOn);
  };
};

/** The seconds still needed, rounded up: to a tenth on a plate that fills in under a second. */
export function timeLeft(ticksToFill: number, fill: number): string {
  const ticks = ticksToFill - fill;
  if (ticksToFill >= TICKS_PER_SECOND) return String(Math.ceil(ticks / TICKS_PER_SECOND));
  return (Math.ceil((10 * ticks) / TICKS_PER_SECOND) / 10).toFixed(1);
}

/** The layer's mark, an hourglass and the seconds still needed, round the pen's origin. */
function drawTimer(pen: Pen, layer: Layer, fill: number, seconds: string, places: number): void {
  const colour = LAYER_COLOURS[layer];
  const half = 36 + 6.5 * places;
  drawInked(pen, colour, -half, -14, 2 * half, 28, 14);
  pen.ink(DARK).box(1.8 - half, -12.2, 2 * half - 3.6, 24.4, 12.2);
  drawMark(pen.ink(colour), layer, 15 - half, 0, 6.6);

  const glass = 35 - half;
  for (let end = -1; end <= 1; end += 2) {
    const sand = end < 0 ? 1 - fill : fill;
    pen.line(glass - 6, 8.5 * end, glass + 6, -8.5 * end, 1.4);
    pen.line(glass - 7, 8.5 * end, glass + 7, 8.5 * end, 2);
    if (end < 0) pen.wedge(glass, 0, glass - 6 * sand, glass + 6 * sand, -8.5 * sand);
    else pen.wedge(glass, 8.5 * (1 - sand), glass - 6, glass + 6, 8.5);
  }
  drawLetter(pen, 's', half - 14, 0, 13);
  for (let place = 0; place < seconds.length; place++) {
    const glyph = seconds[seconds.length - 1 - place];
    const x = half - 27 - 13 * place;
    if (glyph === '.') pen.box(x - 1.5, 4, 3, 3);
    else drawDigit(pen, Number(glyph), x, 0, 13);
  }
}
