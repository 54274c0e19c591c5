import { bottom, rect } from '../../../src/game/geometry.ts';
import { reachOf } from '../../../src/game/mechanics/terminal.ts';
import { mix, scatter } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawDigit } from '../letters.ts';
import { drawBadge, drawGhostBox, drawInked, drawMark, drawPanel } from '../marks.ts';
import { DARK, LAYER_COLOURS, PALE, RED } from '../palette.ts';
import { Switch } from '../switch.ts';
import { outgrows, scaleToFit } from './fit.ts';
import type { View } from './view.ts';

/** The size that it is drawn for, from the middle of its foot. */
const WIDTH = 54;
const HEIGHT = 72;
const SCREEN = rect(-28, -72, 56, 44);
const CODE_LINES = 4;
const BROKEN_LINE = 2;

/** A numbered screen. It shows code with a red line in it, and a tick once that is mended. */
export const terminal: View<'terminal'> = (piece, { world }) => {
  const { spec, state } = piece;
  const { rect: area, layer } = spec;
  const middle = area.x + area.width / 2;
  const scale = scaleToFit(area, WIDTH, HEIGHT);
  const number = piece.kin.indexOf(piece) + 1;
  const colour = LAYER_COLOURS[layer];
  const reach = reachOf(spec);
  const litSwitch = new Switch(state.accepted === 1, 0.25);
  const nearSwitch = new Switch(false);

  return (pen, clock) => {
    const lit = litSwitch.update(state.accepted === 1, clock.seconds);
    const near = nearSwitch.update(world.runner.touches(reach), clock.seconds);
    if (outgrows(area, WIDTH * scale, HEIGHT * scale)) drawGhostBox(pen, colour, 0.7, area);
    pen.place(middle, bottom(area), scale);
    drawInked(pen, blend(DARK, colour, 0.4), -5, -30, 10, 28, 1);
    drawInked(pen, colour, -19, -4, 38, 4, 1.5);
    drawPanel(pen, layer, SCREEN, 0.2 + 0.2 * near + lit * (0.2 + 0.08 * clock.pulse));
    pen.ink(blend(DARK, colour, lit)).box(-24, -68, 48, 36, 2);
    drawMark(drawBadge(pen, colour, 0, -16, 8), layer, 0, -16, 5.2);
    drawCode(pen, number, 1 - lit, clock.pulse);
    pen.ink(DARK, lit).line(-11, -50, -3, -42, 5).line(-3, -42, 12, -59, 5);
    if (piece.kin.length > 1) {
      pen.ink(DARK).box(-17, -95, 34, 23, 5).ink(colour);
      drawDigit(pen, Math.floor(number / 10) % 10, -6.5, -84, 12);
      drawDigit(pen, number % 10, 6.5, -84, 12);
    }
    pen.unplace();
    drawBurst(pen, clock, colour, middle, bottom(area) - 50 * scale, 130, litSwitch.timeOn);
  };
};

function drawCode(pen: Pen, seed: number, shown: number, pulse: number): void {
  for (let line = 0; line < CODE_LINES; line++) {
    const isBroken = line === BROKEN_LINE;
    const indent = line % (CODE_LINES - 1) === 0 ? -18 : -12;
    const y = -62 + line * 8;
    pen.ink(isBroken ? RED : PALE, shown * (isBroken ? 0.75 + 0.25 * pulse : 0.65));
    pen.line(indent, y, mix(2, 18, scatter(line, seed)), y, 2.8);
  }
}
