import { bottom } from '../../../src/game/geometry.ts';
import { wouldFork } from '../../../src/game/mechanics/branch.ts';
import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawChevrons, drawGhostBox } from '../marks.ts';
import { CYAN, LILAC, PALE, PURPLE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawUplight, TALLEST_PAD } from './uplight.ts';
import type { View } from './view.ts';

const LIGHT_HEIGHT = 58;

/** A purple pad. It turns cyan while letting go of rewind would fork. */
export const branch: View<'branch'> = ({ spec: { rect } }, { world }) => {
  const middle = rect.x + rect.width / 2;
  const floor = bottom(rect);
  const isReady = (): boolean => world.isRewinding && wouldFork(rect, world);
  const readySwitch = new Switch(isReady(), 0.1);

  return (pen, clock) => {
    const ready = readySwitch.update(isReady(), clock.seconds);
    const colour = blend(PURPLE, CYAN, ready);
    const reach = LIGHT_HEIGHT * mix(1, 1.7, ready);
    const strength = 0.5 + 0.06 * clock.pulse + 0.2 * clock.rewind;
    if (rect.height > TALLEST_PAD) drawGhostBox(pen, colour, 0.7, rect);
    drawUplight(pen, clock, colour, strength, rect, reach);

    const y = floor + 18;
    drawChevrons(pen.ink(blend(colour, LILAC, 0.4)), middle - 24, y, 4.6);
    drawChevrons(pen, middle + 25, y, 4.6);
    drawFork(drawBadge(pen, colour, middle, y, 12), middle, y);
    if (ready > 0) {
      const signY = floor - 78;
      pen.opacity = ready;
      pen.ink(CYAN, 0.55).glow(middle, signY, 50).place(middle, signY, 1.35);
      drawFork(drawBadge(pen, CYAN, 0, 0, 12), 0, 0);
      pen.unplace().opacity = 1;
    }
    drawBurst(pen, clock, CYAN, middle, floor - 24, 80, readySwitch.timeOn);
  };
};

function drawFork(pen: Pen, x: number, y: number): void {
  pen
    .ink(CYAN)
    .line(x - 3.5, y + 3.5, x + 4, y - 0.5, 2)
    .line(x + 4, y - 0.5, x + 4, y - 4, 2);
  pen.disc(x + 4, y - 4.5, 2.2);
  pen
    .ink(PALE)
    .line(x - 3.5, y + 6.5, x - 3.5, y - 5, 2)
    .disc(x - 3.5, y - 5.5, 2.2);
}
