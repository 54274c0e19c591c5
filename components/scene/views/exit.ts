import { bottom } from '../../../src/game/geometry.ts';
import { isExitOpen } from '../../../src/game/mechanics/exit.ts';
import { mix, wrap } from '../curves.ts';
import { drawBurst, drawMotes } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawGhostBox } from '../marks.ts';
import { DARK, MINT, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { outgrows } from './fit.ts';
import type { View } from './view.ts';

const ARCHES = 4;
const BAR_PITCH = 14;
const DEPTH = 0x0f3436;
const UNLIT = blend(MINT, DARK, 0.36);

/** A passage of light. Shut, it is dark and barred. */
export const exit: View<'exit'> = ({ spec }, { world }) => {
  const { rect } = spec;
  const width = Math.max(20, Math.min(rect.width, rect.height, 140));
  const height = Math.max(26, Math.min(rect.height, 2.4 * width));
  const middle = rect.x + rect.width / 2;
  const floor = bottom(rect);
  const [x, y] = [middle - width / 2, floor - height];
  const openSwitch = new Switch(isExitOpen(spec, world), 0.3);
  const clearedSwitch = new Switch(world.state.cleared, 0.3);

  return (pen, clock) => {
    const open = openSwitch.update(isExitOpen(spec, world), clock.seconds);
    const isTaken = world.state.cleared && world.runner.touches(rect);
    const cleared = clearedSwitch.update(isTaken, clock.seconds);
    const glow = mix(0.08, 0.4 + 0.08 * clock.pulse + 0.14 * cleared, open);
    if (outgrows(rect, width, height)) drawGhostBox(pen, MINT, mix(0.5, 1, open), rect);
    pen.ink(MINT, glow).glow(middle, y + height * 0.58, width * 1.3, 0, height * 0.3);
    pen.ink(DARK).arch(x - 3, y - 3, width + 6, height + 3);
    pen.ink(blend(UNLIT, MINT, open)).arch(x, y, width, height);
    pen.ink(blend(DARK, DEPTH, mix(0.4, 1, open))).fadeTo(blend(DEPTH, MINT, 0.62 * open));
    pen.arch(x + 3.4, y + 3.4, width - 6.8, height - 3.4);

    // Arches come up out of the distance, whatever time is doing.
    for (let arch = 0; arch < ARCHES; arch++) {
      const depth = 1 - wrap(clock.time * 0.16 + (arch + 0.4) / ARCHES);
      const inset = 3.4 + depth * (width / 2 - 7);
      const top = y + 3.4 + depth * height * 0.48;
      const shown = open * Math.min(1, 4 * depth, 5 * (1 - depth));
      pen.ink(MINT, 0.24 * shown).arch(x + inset, top, width - 2 * inset, floor - top);
      pen.ink(blend(MINT, WHITE, depth), 0.75 * shown);
      pen.arch(x + inset, top, width - 2 * inset, floor - top, 1.2);
    }
    if (open < 1) drawBars(pen, middle, y, floor, width / 2, open);
    pen.ink(MINT, 0.85 * open).glow(middle, floor, 13, width);
    drawMotes(pen, clock, MINT, middle, floor - 20, width * 1.3, 0.7 * open);
    drawBurst(pen, clock, MINT, middle, y + height / 2, 100, openSwitch.timeOn);
    drawBurst(pen, clock, MINT, middle, y + height / 2, 280, clearedSwitch.timeOn);
  };
};

/** A portcullis, with no padlock: no key opens it. */
function drawBars(
  pen: Pen,
  x: number,
  top: number,
  floor: number,
  half: number,
  open: number,
): void {
  const bars = Math.max(2, Math.round((2 * half) / BAR_PITCH) - 1);
  const foot = mix(floor, top + half, open);
  pen.ink(UNLIT, 1 - open * open);
  for (let bar = 1; bar <= bars; bar++) {
    const across = (bar / (bars + 1) - 0.5) * 2 * half;
    pen.link(x + across, top + half - Math.sqrt(half ** 2 - across ** 2) + 2, x + across, foot, 3);
  }
  for (let y = foot - 16; y > top + half * 0.8; y -= 34)
    pen.link(x - half + 2, y, x + half - 2, y, 3);
}
