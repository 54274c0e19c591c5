import { isExitOpen } from '../../../src/game/mechanics/exit.ts';
import { mix, wrap } from '../curves.ts';
import { drawBurst, drawMotes } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { DARK, MINT } from '../palette.ts';
import { Switch } from '../switch.ts';
import { inputsView } from './inputs.ts';
import type { View } from './view.ts';

const ECHOES = 3;
const BARS = 4;
const UNLIT = blend(MINT, DARK, 0.45);

/** An arch of light. Shut, it is dark, barred and padlocked, under the lamps that it waits for. */
export const exit: View<'exit'> = ({ spec }, { world }) => {
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const floor = y + height;
  const way = new Switch(isExitOpen(spec, world), 0.25);
  const clear = new Switch(world.state.cleared, 0.3);
  const drawInputs = inputsView(spec, world, y - 22);

  return (pen, clock) => {
    const open = way.update(isExitOpen(spec, world), clock.seconds);
    const cleared = clear.update(world.state.cleared, clock.seconds);
    const glow = open * (0.36 + 0.07 * clock.pulse + 0.12 * cleared);
    pen.light(MINT, glow).glow(middle, y + height * 0.55, 82, 0, 44);
    pen.light(MINT, glow).glow(middle, floor + 1, 12, width + 20);
    pen.ink(blend(DARK, MINT, 0.14 * open), mix(0.75, 0.4, open));
    pen.fadeTo(blend(DARK, MINT, 0.6 * open), mix(0.75, 0.6, open)).arch(x, y, width, height);
    for (let echo = 0; echo < ECHOES; echo++) {
      const depth = wrap(clock.time * 0.22 + echo / ECHOES + 0.1);
      const inset = depth * (width / 2 - 5);
      pen.light(MINT, 0.5 * open * Math.sin(depth * Math.PI));
      drawArchway(pen, middle, y + inset * 1.2, floor, width / 2 - inset, 1.2);
    }
    if (open < 1) {
      pen.ink(UNLIT, 0.7 * (1 - open));
      for (let bar = 1; bar <= BARS; bar++) {
        const across = (bar / (BARS + 1) - 0.5) * width;
        const top = y + width / 2 - Math.sqrt((width / 2) ** 2 - across ** 2) + 2;
        pen.link(middle + across, top, middle + across, mix(floor, top, open), 2.4);
      }
      drawPadlock(pen, middle, y + height * 0.52, 1 - open);
    }
    drawArchway(pen.ink(blend(UNLIT, MINT, open)), middle, y, floor, width / 2, 3);
    drawMotes(pen, clock, MINT, middle, floor - 20, width * 1.3, 0.6 * open);
    drawInputs(pen, clock);
    drawBurst(pen, clock, MINT, middle, y + height / 2, 90, way.timeOn);
    drawBurst(pen, clock, MINT, middle, y + height / 2, 280, clear.timeOn);
  };
};

/** Only the line is shaded, which a stroked arch would not manage. */
function drawArchway(
  pen: Pen,
  x: number,
  top: number,
  floor: number,
  half: number,
  stroke: number,
): void {
  const radius = half - stroke / 2;
  pen.arc(x, top + half, radius, stroke, Math.PI, Math.PI);
  pen.link(x - radius, top + half, x - radius, floor, stroke);
  pen.link(x + radius, top + half, x + radius, floor, stroke);
}

function drawPadlock(pen: Pen, x: number, y: number, alpha: number): void {
  pen.ink(DARK, alpha).disc(x, y - 2, 21);
  pen
    .ink(UNLIT, alpha)
    .arch(x - 8, y - 17, 16, 14, 3)
    .box(x - 12, y - 5, 24, 18, 3);
  pen.ink(DARK, alpha).line(x, y + 2, x, y + 7, 3.4);
}
