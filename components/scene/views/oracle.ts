import { clamp } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { drawText, widthOf } from '../listing.ts';
import { drawCorners, drawLamp, drawPanel } from '../marks.ts';
import { DARK, YELLOW } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const HIDDEN = '????';

/** A display of four figures. They are question marks until the runner is between its corners. */
export const oracle: View<'oracle'> = ({ spec, state }) => {
  const { x, y, width, height } = spec.rect;
  const digits = String(state.digits);
  const size = clamp(Math.min(height * 0.55, (width - 16) / widthOf(HIDDEN, 1)), 6, 60);
  const left = x + (width - widthOf(HIDDEN, size)) / 2;
  const shownSwitch = new Switch(state.shown === 1);
  const litSwitch = new Switch(state.on === 1);

  return (pen, clock) => {
    const shown = shownSwitch.update(state.shown === 1, clock.seconds);
    const lit = litSwitch.update(state.on === 1, clock.seconds);
    drawCorners(pen, YELLOW, 0.45 + 0.45 * shown, spec.zone);
    drawPanel(pen, 'fixed', spec.rect, 0.15 + 0.3 * shown);
    if (width > 8 && height > 8) pen.ink(DARK).box(x + 4, y + 4, width - 8, height - 8);
    drawText(pen.ink(YELLOW, 0.4 * (1 - shown)), HIDDEN, left, y + height / 2, size);
    drawText(pen.ink(YELLOW, shown), digits, left, y + height / 2, size);
    drawLamp(pen, 'fixed', x + width / 2, y + height + 4, 7, lit);
    drawBurst(pen, clock, YELLOW, x + width / 2, y + height / 2, 110, litSwitch.timeOn);
  };
};
