import { GATE_CHARGE } from '../../../src/game/mechanics/gate.ts';
import { clearTop, drawUpright, hudClearance } from '../clearance.ts';
import { clamp, mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawChevrons, drawGhostBox } from '../marks.ts';
import { DARK, PURPLE, WHITE } from '../palette.ts';
import { extend } from '../bounds.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const ROW = 22;
const RAIL = 3.5;
const BODY = 0x1d0f38;

/** Its chevrons fill from the floor up as it charges. Once latched it lifts, and leaves its outline. */
export const gate: View<'gate'> = ({ spec, state, before }, { world, size }) => {
  const { x, y: top, width, height } = extend(spec.rect, size);
  const middle = x + width / 2;
  const floor = top + height;
  const ghostTop = clearTop(middle, top, floor);
  const latch = new Switch(state.open === 1, 0.5);
  const power = new Switch(world.holds(spec.input), 0.4);

  return (pen, clock) => {
    const open = latch.update(state.open === 1, clock.seconds);
    const armed = power.update(world.holds(spec.input), clock.seconds);
    const charge = mix(before.charge, state.charge, clock.fraction) / GATE_CHARGE;
    const foot = mix(floor, top, open);
    const level = Math.min(floor - charge * spec.rect.height, foot);

    if (open > 0) {
      drawGhostBox(pen.ink(PURPLE, 0.45 * open), x, ghostTop, width, floor - ghostTop);
      drawChevrons(pen.ink(PURPLE, 0.55 * open), middle, floor - 90, 7);
    }
    if (open < 1) {
      const glow = mix(0.24, 0.34, armed) + 0.05 * clock.pulse + 0.12 * charge;
      const glowTop = clearTop(middle, top, foot);
      pen.light(PURPLE, glow * (1 - open)).aura(x, glowTop, width, foot - glowTop, 38);
      pen.ink(BODY).block(x, top, width, level - top);
      pen
        .ink(blend(BODY, PURPLE, 0.14))
        .fadeTo(blend(BODY, PURPLE, 0.42))
        .block(x, level, width, foot - level);
      for (let y = foot - 16; y > top; y -= ROW) {
        const filled = clamp((y - level) / ROW + 0.5) * clamp(charge * 20);
        const wave = armed * Math.max(0, Math.sin(y / 55 + clock.time * 4)) ** 3;
        const dim = blend(BODY, PURPLE, mix(0.45, 0.68, armed) + 0.32 * wave);
        pen.ink(blend(dim, WHITE, filled), hudClearance(middle, y));
        drawChevrons(pen, middle, y, 7);
      }
      for (let side = -1; side <= 1; side += 2) {
        const rail = middle + (side * (width - RAIL)) / 2;
        drawUpright(pen, blend(PURPLE, WHITE, 0.1 + 0.3 * charge), rail, top, foot, RAIL);
      }
      pen.box(x, foot - RAIL, width, RAIL);
    }
    pen.ink(blend(PURPLE, DARK, 0.3 * open)).box(x - 8, floor - 5, width + 16, 6, 2);
    pen.light(WHITE, 0.5 * (1 - progress(latch.timeOn, 0, 0.4)));
    pen.glow(middle, (top + foot) / 2, 14, width, foot - top);
    drawBurst(pen, clock, PURPLE, middle, floor - 40, 220, latch.timeOn);
  };
};
