import { bottom } from '../../../src/game/geometry.ts';
import { clamp, mix, wrap } from '../curves.ts';
import { drawBurst, drawMotes } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawChevrons, drawGhostBox, drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, LILAC, PURPLE, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { outgrows, scaleToFit } from './room.ts';
import type { View } from './view.ts';

/** The size that it is drawn for. */
const WIDTH = 54;
const HEIGHT = 72;
const HALF_WIDTH = 18;
const HALF_HEIGHT = 27;
const FACETS = 3;
const SHADOWS = { fixed: 0xb9821a, recorded: 0x7f88ad };

/** Smoky until it is lit. A yellow one turns the same way whatever time is doing. */
export const crystal: View<'crystal'> = ({ spec, state }) => {
  const { rect, layer } = spec;
  const colour = LAYER_COLOURS[layer];
  const isPale = layer === 'recorded';
  const scale = scaleToFit(rect, WIDTH, HEIGHT);
  const x = rect.x + rect.width / 2;
  const restY = rect.y + rect.height / 2 - 7 * scale;
  const signY = restY - (spec.input === undefined ? 66 : 104) * scale;
  const light = new Switch(state.lit === 1, 0.25);

  return (pen, clock) => {
    const lit = light.update(state.lit === 1, clock.seconds);
    const time = isPale ? clock.worldTime : clock.time;
    const y = restY + 2.5 * Math.sin(time * 1.7);
    const glow = mix(0.3, 0.62, lit) * (0.85 + 0.3 * clock.pulse);
    if (outgrows(rect, WIDTH * scale, HEIGHT * scale)) drawGhostBox(pen, colour, 0.7, rect);
    pen.ink(colour, glow).glow(x, y, scale * mix(64, 100, lit));
    drawMotes(pen, clock, colour, x, bottom(rect) - 10, 100 * scale, lit);

    pen.place(x, y, scale);
    const swell = 1 + 0.05 * clock.pulse * lit;
    pen.ink(DARK, 0.5).diamond(0, 0, 31.5 * swell, 43 * swell, 4);
    pen.ink(colour, mix(0.7, 1, lit)).diamond(0, 0, 30 * swell, 41 * swell, 1.6);
    drawGem(pen, colour, SHADOWS[isPale ? 'recorded' : 'fixed'], wrap(time * 0.45), lit);
    // A gem is the shape of yellow's mark, so a pale one must say that it is not.
    if (isPale) drawMark(drawBadge(pen, colour, 0, 0, 9.5), layer, 0, 0, 6.2);
    pen.unplace();
    if (spec.forcesRewind) {
      pen.ink(PURPLE, 0.5).glow(x, signY, 44);
      drawChevrons(drawBadge(pen, PURPLE, x, signY, 16).ink(LILAC), x - 1, signY, 7);
    }
    drawBurst(pen, clock, colour, x, y, 190, light.timeOn);
  };
};

/** Round the pen's origin. */
function drawGem(pen: Pen, colour: Colour, shadow: Colour, turn: number, lit: number): void {
  const smoke = 0.5 * (1 - lit);
  pen.ink(DARK).diamond(0, 0, HALF_WIDTH + 3, HALF_HEIGHT + 4.4);
  pen.ink(blend(colour, DARK, smoke + 0.1)).diamond(0, 0, HALF_WIDTH, HALF_HEIGHT);
  for (let facet = -1; facet < FACETS; facet++) {
    const from = clamp((facet + turn) / FACETS);
    const to = clamp((facet + turn + 1) / FACETS);
    const left = -HALF_WIDTH * Math.cos(from * Math.PI);
    const right = -HALF_WIDTH * Math.cos(to * Math.PI);
    if (right - left < 1) continue;
    const away = (from + to) / 2;
    const top =
      away < 0.5 ? blend(colour, WHITE, 0.8 - 1.6 * away) : blend(colour, shadow, away - 0.5);
    pen.ink(blend(top, DARK, smoke)).wedge(0, -HALF_HEIGHT, left, right, 0);
    pen.ink(blend(blend(colour, shadow, away), DARK, smoke + 0.06));
    pen.wedge(0, HALF_HEIGHT, left, right, 0);
  }
  pen.ink(colour, 1 - lit).diamond(0, 0, HALF_WIDTH, HALF_HEIGHT, 2);
}
