import type { Point } from '../../../src/game/geometry.ts';
import type { Input } from '../../../src/game/signals.ts';
import type { World } from '../../../src/game/world.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { drawLetter } from '../letters.ts';
import { drawInked, drawLamp } from '../marks.ts';
import { DARK, LAYER_COLOURS, PALE } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw } from '../views/view.ts';
import type { Wire } from './routes.ts';

export const FORMULA_HEIGHT = 32;
const LAMP_RADIUS = 10;
const PADDING = 4;
/** A longer formula is cut short. */
const MOST_TOKENS = 24;

/** A signal, or a sign between signals. */
export type Token = { signal: string } | string;

/** An input as it is written on a plaque: `&` for all, `/` for any, `≠` for differ, `=0` for not. */
export function tokensOf(input: Input, isNested = false): Token[] {
  if (typeof input === 'string') return [{ signal: input }];
  if ('not' in input) {
    const isPlain = typeof input.not === 'string';
    const inner = tokensOf(input.not);
    return [...(isPlain ? inner : ['(', ...inner, ')']), '=', '0'];
  }
  const [sign, parts] =
    'all' in input ? ['&', input.all] : 'any' in input ? ['/', input.any] : ['≠', input.differ];
  const joined = parts.flatMap((part) => [sign, ...tokensOf(part, true)]).slice(1);
  return isNested && parts.length > 1 ? ['(', ...joined, ')'] : joined;
}

/**
 * What a piece waits for, on a plaque: a lamp for each signal, and a rim that lights while the
 * whole holds. `placeFor` is given its width, and says where its middle goes.
 */
export function formulaView(
  input: Input,
  colour: Colour,
  wires: readonly Wire[],
  world: World,
  placeFor: (width: number) => Point,
): Draw {
  const all = tokensOf(input);
  const tokens = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS), '…'] : all;
  let width = PADDING;
  const parts = tokens.map((token) => {
    const wire =
      typeof token === 'string' ? undefined : wires.find(({ signal }) => signal === token.signal);
    const sign = typeof token === 'string' ? token : wire?.letter;
    const signX = width + (wire ? 9 : 6);
    width += (sign ? 12 : 0) + (wire ? 28 : 0);
    const isOn = (): boolean => typeof token !== 'string' && world.holds(token.signal);
    return { wire, sign, signX, lampX: width - 14, isOn, lamp: new Switch(isOn()) };
  });
  width += typeof tokens.at(-1) === 'string' ? 2 * PADDING : PADDING;
  const { x, y } = placeFor(width);
  const [left, top] = [x - width / 2, y - FORMULA_HEIGHT / 2];
  const whole = new Switch(world.holds(input));

  return (pen, { seconds }) => {
    const holds = whole.update(world.holds(input), seconds);
    pen.ink(colour, 0.4 * holds).glow(x, y, 36, width - FORMULA_HEIGHT);
    drawInked(pen, blend(DARK, colour, 0.4 + 0.6 * holds), left, top, width, FORMULA_HEIGHT, 16);
    pen.ink(DARK).box(left + 1.6, top + 1.6, width - 3.2, FORMULA_HEIGHT - 3.2, 14.4);
    for (const { wire, sign, signX, lampX, isOn, lamp } of parts) {
      pen.ink(wire ? LAYER_COLOURS[wire.from.layer] : PALE);
      if (sign) drawLetter(pen, sign, left + signX, y, wire ? 10 : 12);
      if (!wire) continue;
      const lit = lamp.update(isOn(), seconds);
      drawLamp(pen, wire.from.layer, left + lampX, y, LAMP_RADIUS, lit);
    }
  };
}
