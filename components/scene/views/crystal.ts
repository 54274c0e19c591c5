import { clamp, mix, wrap } from '../curves.ts';
import { drawBurst, drawMotes } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawChevrons } from '../marks.ts';
import { DARK, PURPLE, YELLOW } from '../palette.ts';
import { Switch } from '../switch.ts';
import { inputsView } from './inputs.ts';
import type { View } from './view.ts';

const HALF_WIDTH = 18;
const HALF_HEIGHT = 27;
const FACETS = 3;
const SHADOW = 0xb9821a;
const HIGHLIGHT = 0xfff6d0;

/** Smoky until it is lit. It turns the same way whatever time is doing. */
export const crystal: View<'crystal'> = ({ spec, state }, { world }) => {
  const { rect } = spec;
  const x = rect.x + rect.width / 2;
  const floor = rect.y + rect.height;
  const light = new Switch(state.lit === 1, 0.25);
  const drawInputs = inputsView(spec, world, rect.y - 36);

  return (pen, clock) => {
    const lit = light.update(state.lit === 1, clock.seconds);
    const y = rect.y + 27 + 2.5 * Math.sin(clock.time * 1.7);
    const glow = mix(0.17, 0.46, lit) * (0.85 + 0.3 * clock.pulse);
    pen.light(YELLOW, glow).glow(x, y, mix(56, 92, lit));
    pen.light(YELLOW, glow).glow(x, floor + 1, 12, mix(30, 90, lit));
    drawMotes(pen, clock, YELLOW, x, floor - 10, 100, lit);

    const swell = 1 + 0.05 * clock.pulse * lit;
    pen.ink(YELLOW, 0.55).diamond(x, y, 30 * swell, 41 * swell, 1.2);
    drawGem(pen, x, y, wrap(clock.time * 0.45), lit);
    if (spec.forcesRewind) {
      pen.light(PURPLE, 0.4).glow(x, rect.y - 40, 42);
      pen
        .ink(DARK)
        .disc(x, rect.y - 40, 18)
        .ink(PURPLE)
        .disc(x, rect.y - 40, 18, 2);
      drawChevrons(pen, x - 1, rect.y - 40, 8);
    }
    drawInputs(pen, clock);
    drawBurst(pen, clock, YELLOW, x, y, 190, light.timeOn);
  };
};

function drawGem(pen: Pen, x: number, y: number, turn: number, lit: number): void {
  const smoke = 0.66 * (1 - lit);
  pen.ink(blend(YELLOW, DARK, smoke + 0.1)).diamond(x, y, HALF_WIDTH, HALF_HEIGHT);
  for (let facet = -1; facet < FACETS; facet++) {
    const from = clamp((facet + turn) / FACETS);
    const to = clamp((facet + turn + 1) / FACETS);
    const left = x - HALF_WIDTH * Math.cos(from * Math.PI);
    const right = x - HALF_WIDTH * Math.cos(to * Math.PI);
    if (right - left < 1) continue;
    const away = (from + to) / 2;
    const top = away < 0.5 ? blend(HIGHLIGHT, YELLOW, away * 2) : blend(YELLOW, SHADOW, away - 0.5);
    pen.ink(blend(top, DARK, smoke)).wedge(x, y - HALF_HEIGHT, left, right, y);
    pen.ink(blend(blend(YELLOW, SHADOW, away), DARK, smoke + 0.06));
    pen.wedge(x, y + HALF_HEIGHT, left, right, y);
  }
  pen.ink(YELLOW, 1 - lit).diamond(x, y, HALF_WIDTH, HALF_HEIGHT, 1.6);
}
