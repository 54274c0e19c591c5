import type { Rect } from '../../../src/game/geometry.ts';
import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { mix, wrap } from '../curves.ts';
import { drawDigit } from '../digits.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawMark } from '../marks.ts';
import { DARK, LAYER_COLOURS, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw, View } from './view.ts';

const NUMBER_HEIGHT = 96;
const RIPPLES = 3;

export const pads: View<'pads'> = ({ spec, state }) => {
  const views = spec.inOrder.map((area, index) =>
    padView(area, spec.layer, index + 1, () => state.lit > index),
  );
  return (pen, clock) => {
    for (const draw of views) draw(pen, clock);
  };
};

/** Light rising from a ledge, under its number. It brightens in a rewind, which is when it reads. */
function padView(area: Rect, layer: Layer, number: number, isLit: () => boolean): Draw {
  const { x, width } = area;
  const middle = x + width / 2;
  const floor = area.y + area.height;
  const numberY = floor - NUMBER_HEIGHT;
  const colour = LAYER_COLOURS[layer];
  const read = new Switch(isLit());

  return (pen, clock) => {
    const lit = read.update(isLit(), clock.seconds);
    const strength = mix(0.34 + 0.06 * clock.pulse + 0.12 * clock.rewind, 0.8, lit);
    const reach = area.height * mix(1.6, 2.5, lit);
    pen
      .light(colour, 0)
      .fadeTo(colour, strength)
      .block(x, floor - reach, width, reach);
    for (let ripple = 0; ripple < RIPPLES; ripple++) {
      const life = wrap(clock.time * 0.4 + ripple / RIPPLES);
      pen.light(colour, 0.4 * (1 - life)).box(x, floor - life * reach, width, 1);
    }
    pen.ink(blend(colour, WHITE, 0.6 * lit)).box(x, floor - 1, width, 3.6);
    drawMark(pen, layer, middle - 38, numberY, 8);
    drawMark(pen, layer, middle + 38, numberY, 8);
    pen.light(colour, mix(0.16, 0.55, lit)).glow(middle, numberY, 48);
    pen.ink(blend(DARK, colour, lit)).disc(middle, numberY, 21);
    pen.ink(colour).disc(middle, numberY, 21, 2);
    drawDigit(pen.ink(blend(colour, WHITE, mix(0.55, 1, lit))), number, middle, numberY, 21);
    drawBurst(pen, clock, colour, middle, numberY, 84, read.timeOn);
  };
}
