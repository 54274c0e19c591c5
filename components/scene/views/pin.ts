import { isPinOn } from '../../../src/game/mechanics/pin.ts';
import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawCorners, drawGhostBox, OUTLINE } from '../marks.ts';
import { DARK, PALE, YELLOW } from '../palette.ts';
import { Switch } from '../switch.ts';
import { headroom } from './fit.ts';
import type { View } from './view.ts';

/** From the needle's root to the top of the head. */
const HEAD = 30;
const UNLIT = 0xbdb8cc;

/** A dashed zone with a pin stuck in it. Switched off, it is grey, and the pin is pulled out. */
export const pin: View<'pin'> = ({ spec }, setting) => {
  const { world } = setting;
  const { rect } = spec;
  const { x, y, width, height } = rect;
  const middle = x + width / 2;
  const scale = Math.min(1, Math.max(0.7, width / 70));
  // Under a ceiling it is stuck in the zone itself, where that leaves room to see what is held.
  const isInside = headroom(setting, middle, y) < HEAD + 6 && height >= 110;
  const rootY = isInside ? y + HEAD + 8 : Math.max(y - 5, HEAD * scale + 4);
  const onSwitch = new Switch(isPinOn(spec, world), 0.2);

  return (pen, clock) => {
    const on = onSwitch.update(isPinOn(spec, world), clock.seconds);
    const colour = blend(UNLIT, YELLOW, on);
    pen.ink(DARK, mix(0.14, 0.36, on)).block(x, y, width, height);
    pen.ink(YELLOW, on * mix(0.26, 0.42, clock.rewind)).fadeTo(YELLOW, 0.1 * on * clock.rewind);
    pen.block(x, y, width, height);
    drawGhostBox(pen, colour, mix(0.8, 1, on), rect);
    drawCorners(pen, colour, on, rect);
    pen.ink(YELLOW, on * (0.36 + 0.1 * clock.pulse)).glow(middle, rootY - 12, 44);
    pen.place(middle, rootY - 9 * (1 - on), scale, scale, 1.15 * (1 - on));
    drawPushpin(pen, colour);
    pen.unplace();
    drawBurst(pen, clock, YELLOW, middle, rootY, 70, onSwitch.timeOn);
  };
};

/** The root of its needle is at the pen's origin. */
export function drawPushpin(pen: Pen, colour: Colour): void {
  pen.ink(DARK).wedge(0, 27, -4.2, 4.2, 0).ink(PALE).wedge(0, 19, -2, 2, 0);
  for (let rim = OUTLINE; rim >= 0; rim -= OUTLINE) {
    pen.ink(rim > 0 ? DARK : colour);
    pen.line(-8, -HEAD + 2, 8, -HEAD + 2, 5 + 2 * rim).line(-12, -1.5, 12, -1.5, 4 + 2 * rim);
    pen.box(-6.5 - rim, -HEAD + 2, 13 + 2 * rim, HEAD - 4);
    pen.wedge(0, -20 - 1.6 * rim, -13.5 - 1.4 * rim, 13.5 + 1.4 * rim, -2);
  }
  pen.ink(DARK).diamond(0, -14, 4.2, 6);
}
