import { bottom, type Point } from '../../../src/game/geometry.ts';
import type { SpecOf } from '../../../src/game/mechanics/index.ts';
import type { World } from '../../../src/game/world.ts';
import { clamp } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { drawLetter } from '../letters.ts';
import { drawInked, drawLamp } from '../marks.ts';
import { DARK, LAYER_COLOURS, MINT, PALE } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw } from '../views/view.ts';
import { tokensOf } from './formula.ts';
import type { Port } from './ports.ts';
import type { Wire } from './routes.ts';

const PLAQUE_HEIGHT = 32;
const LAMP_RADIUS = 10;
const PADDING = 4;
/** A longer formula is cut short. */
const MOST_TOKENS = 24;

/**
 * What a piece waits for, on a plaque: lamps that light when they have what they want, and a rim
 * that lights while the whole holds. `side` is where its wires come in.
 */
export function plaqueView(spec: SpecOf, side: Port, wires: readonly Wire[], world: World): Draw {
  const input = spec.input!;
  const colour = spec.kind === 'exit' ? MINT : LAYER_COLOURS[spec.layer];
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
  const place = plaquePlace(spec, side, width);
  const x = clamp(place.x, width / 2 + 4, world.size.width - width / 2 - 4);
  const y = clamp(place.y, PLAQUE_HEIGHT, world.size.height - PLAQUE_HEIGHT);
  const [left, top] = [x - width / 2, y - PLAQUE_HEIGHT / 2];
  const holdsSwitch = new Switch(world.holds(input));

  return (pen, { seconds }) => {
    const holds = holdsSwitch.update(world.holds(input), seconds);
    pen.ink(colour, 0.4 * holds).glow(x, y, 36, width - PLAQUE_HEIGHT);
    drawInked(pen, blend(DARK, colour, 0.4 + 0.6 * holds), left, top, width, PLAQUE_HEIGHT, 16);
    pen.ink(DARK).box(left + 1.6, top + 1.6, width - 3.2, PLAQUE_HEIGHT - 3.2, 14.4);
    for (const { wire, sign, signX, lampX, wants, isLit, lamp } of parts) {
      pen.ink(wire ? LAYER_COLOURS[wire.from.layer] : PALE);
      if (sign) drawLetter(pen, sign, left + signX, y, wire ? 10 : 12);
      if (!wire) continue;
      const lit = lamp.update(isLit(), seconds);
      drawLamp(pen, wire.from.layer, left + lampX, y, LAMP_RADIUS, lit, wants);
    }
  };
}

function isGoal({ kind }: SpecOf): boolean {
  return kind === 'exit' || kind === 'crystal';
}

/** An input that is one signal is told by its wire alone, except at a goal. */
export function hasPlaque(spec: SpecOf): boolean {
  return spec.input !== undefined && (isGoal(spec) || typeof spec.input !== 'string');
}

/** Over a goal, where it is seen first. For the rest, where their wires come in. */
function plaquePlace(spec: SpecOf, { x, y, outX, outY }: Port, width: number): Point {
  const { rect } = spec;
  const clearance = PLAQUE_HEIGHT / 2 + 8;
  if (!isGoal(spec)) return { x: x + outX * (width / 2 + 10), y: y + outY * clearance };
  const above = rect.y - clearance - (spec.kind === 'crystal' ? 12 : 0);
  return { x, y: above < PLAQUE_HEIGHT ? bottom(rect) + clearance : above };
}
