import { touches } from '../../../src/game/runner-box.ts';
import { reachOf } from '../../../src/game/mechanics/terminal.ts';
import { mix, scatter } from '../curves.ts';
import { drawDigit } from '../digits.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, PALE, RED } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const SCREEN_HEIGHT = 46;
const CODE_LINES = 4;
const BROKEN_LINE = 2;

/** A numbered screen. It shows code with a red line in it, and a tick once that is mended. */
export const terminal: View<'terminal'> = ({ spec, state }, { world }) => {
  const { x, y, width, height } = spec.rect;
  const middle = x + width / 2;
  const floor = y + height;
  const screenY = y + SCREEN_HEIGHT / 2;
  const number = world.piecesOf('terminal').findIndex((other) => other.spec === spec) + 1;
  const colour = LAYER_COLOURS[spec.layer];
  const reach = reachOf(spec);
  const accepted = new Switch(state.accepted === 1, 0.25);
  const attention = new Switch(false);

  return (pen, clock) => {
    const lit = accepted.update(state.accepted === 1, clock.seconds);
    const near = attention.update(touches(world.player, reach), clock.seconds);
    const trim = blend(DARK, colour, mix(0.7, 1, Math.max(lit, near)));
    pen.light(colour, 0.08 + 0.08 * near + lit * (0.16 + 0.05 * clock.pulse));
    pen.aura(x + 2, y + 2, width - 4, SCREEN_HEIGHT - 4, 26);

    pen.ink(DARK).box(middle - 11, y + SCREEN_HEIGHT - 4, 22, height - SCREEN_HEIGHT + 4);
    pen.ink(trim).frame(middle - 11, y + SCREEN_HEIGHT - 4, 22, height - SCREEN_HEIGHT + 4, 1.6);
    pen.box(x + 7, floor - 4, width - 14, 4, 1.5);
    drawMark(pen.ink(colour), spec.layer, middle, floor - 15, 7);
    pen.ink(blend(DARK, colour, 0.85 * lit)).box(x, y, width, SCREEN_HEIGHT, 5);
    pen.ink(trim).box(x, y, width, SCREEN_HEIGHT, 5, 2.2);

    for (let line = 0; line < CODE_LINES; line++) {
      const isBroken = line === BROKEN_LINE;
      const indent = line % (CODE_LINES - 1) === 0 ? 9 : 15;
      const at = y + 11 + line * 8;
      pen.ink(isBroken ? RED : PALE, (1 - lit) * (isBroken ? 0.75 + 0.25 * clock.pulse : 0.5));
      pen.line(x + indent, at, x + mix(28, 45, scatter(line, number)), at, 2.6);
    }
    pen.ink(DARK, lit).line(middle - 11, screenY, middle - 3, screenY + 8, 5);
    pen.line(middle - 3, screenY + 8, middle + 12, screenY - 9, 5);

    pen.ink(trim);
    drawDigit(pen, Math.floor(number / 10), middle - 7, y - 16, 15);
    drawDigit(pen, number % 10, middle + 7, y - 16, 15);
    drawBurst(pen, clock, colour, middle, screenY, 130, accepted.timeOn);
  };
};
