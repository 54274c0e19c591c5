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

/** A lamp shows the value that it `wants`. With none, either will do, and it shows its signal. */
interface Lamp {
  signal: string;
  wants?: 0 | 1;
}
/** A lamp, or a sign between lamps. */
export type Token = Lamp | string;

/**
 * An input as it is written on a plaque: `&` for all, `/` for any and `≠` for differ. A `not` has
 * no sign: it is carried down to the lamps, which then want 0.
 */
export function tokensOf(input: Input, isWanted = true, isNested = false): Token[] {
  if (typeof input === 'string') return [{ signal: input, wants: isWanted ? 1 : 0 }];
  if ('not' in input) return tokensOf(input.not, !isWanted, isNested);
  if ('differ' in input) {
    const sides = input.differ.map((side) =>
      typeof side === 'string' ? [{ signal: side }] : ['(', ...tokensOf(side), ')'],
    );
    return join(sides, isWanted ? '≠' : '=', isNested);
  }
  const needsAll = 'all' in input ? isWanted : !isWanted;
  const inputs = 'all' in input ? input.all : input.any;
  const parts = inputs.map((part) => tokensOf(part, isWanted, true));
  return join(parts, needsAll ? '&' : '/', isNested);
}

function join(parts: readonly Token[][], sign: string, isNested: boolean): Token[] {
  const joined = parts.flatMap((part) => [sign, ...part]).slice(1);
  return isNested && parts.length > 1 ? ['(', ...joined, ')'] : joined;
}

/**
 * What a piece waits for, on a plaque: lamps that light when they have what they want, and a rim
 * that lights while the whole holds. `placeFor` is given its width, and says where its middle goes.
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
    const wants = typeof token === 'string' ? undefined : token.wants;
    const isLit = (): boolean =>
      typeof token !== 'string' && Number(world.holds(token.signal)) === (wants ?? 1);
    return { wire, sign, signX, lampX: width - 14, wants, isLit, lamp: new Switch(isLit()) };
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
    for (const { wire, sign, signX, lampX, wants, isLit, lamp } of parts) {
      pen.ink(wire ? LAYER_COLOURS[wire.from.layer] : PALE);
      if (sign) drawLetter(pen, sign, left + signX, y, wire ? 10 : 12);
      if (!wire) continue;
      const lit = lamp.update(isLit(), seconds);
      drawLamp(pen, wire.from.layer, left + lampX, y, LAMP_RADIUS, lit, wants);
    }
  };
}
