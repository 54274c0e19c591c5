import { GATE_CHARGE } from '../../../src/game/mechanics/gate.ts';
import { clamp, mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawChevrons, drawGhostBox, drawPanel } from '../marks.ts';
import { DARK, LILAC, PURPLE, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawHousing } from './housing.ts';
import { Span } from './span.ts';
import type { View } from './view.ts';

const FACE = blend(DARK, PURPLE, 0.2);

/** Its chevrons fill from its free end as it charges. Once latched it lifts, and leaves its outline. */
export const gate: View<'gate'> = ({ spec, state, before }, setting) => {
  const { world } = setting;
  const span = new Span(spec.rect, setting);
  const { length, fullLength, thickness } = span;
  const end = span.detailedLength;
  const size = clamp(thickness * 0.2, 3, 9);
  const row = length / Math.max(1, Math.round(length / (size * 2.9)));
  const markAt = span.isUpright ? Math.min(length / 2, 80) : length / 2;
  const openSwitch = new Switch(state.open === 1, 0.5);
  const armedSwitch = new Switch(world.holds(spec.input), 0.4);

  return (pen, clock) => {
    const open = openSwitch.update(state.open === 1, clock.seconds);
    const armed = armedSwitch.update(world.holds(spec.input), clock.seconds);
    const charge = mix(before.charge, state.charge, clock.fraction) / GATE_CHARGE;
    const tip = mix(0, end, open);
    const level = Math.max(charge * length, tip);

    if (open > 0) {
      drawGhostBox(pen, LILAC, 0.7 * open, span.part(0, end));
      drawChevrons(pen.ink(LILAC, 0.6 * open), span.x(markAt), span.y(markAt), 0.8 * size);
    }
    if (open < 1) {
      const glow = mix(0.3, 0.5, armed) + 0.08 * clock.pulse + 0.25 * charge;
      const panel = span.part(tip, fullLength);
      drawPanel(pen, 'reactive', panel, glow * (1 - open));
      // Its rim brightens in a rewind, when the whole picture is tinted purple.
      pen.ink(blend(LILAC, WHITE, charge), Math.max(0.7 * clock.rewind, charge));
      pen.frame(panel.x, panel.y, panel.width, panel.height, Math.min(2.6, thickness / 4));
      span.fill(pen.ink(PURPLE, 0.6), tip + 2, level - 2, thickness - 4);
      for (let at = tip + row / 2; at < end - size; at += row) {
        const filled = clamp((level - at) / row + 0.5) * clamp(charge * 20);
        const wave = armed * Math.max(0, Math.sin(clock.time * 4 - at / 55)) ** 3;
        const dim = blend(blend(FACE, PURPLE, mix(0.6, 1, armed)), LILAC, 0.8 * wave);
        drawChevrons(pen.ink(blend(dim, WHITE, filled)), span.x(at), span.y(at), size);
      }
      pen.light(WHITE, 0.5 * (1 - progress(openSwitch.timeOn, 0, 0.4)));
      span.fill(pen, tip, end, thickness);
    }
    drawHousing(pen, span, 'reactive', fullLength === length ? length : -5);
    drawBurst(pen, clock, PURPLE, span.x(markAt), span.y(markAt), 220, openSwitch.timeOn);
  };
};
