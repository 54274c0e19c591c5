import { picklist } from 'valibot';
import type { Body } from '../body.ts';
import { BIT } from '../fields.ts';
import { right, toUnits, type Rect } from '../geometry.ts';
import { FLAG, OPTIONAL_INPUT, OUTPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW } from './mechanic.ts';

/**
 * Fires when the middle of a runner or a walker crosses it, either way. Its lamp shows its signal,
 * and `effect` is what firing does to that: flip it, light it for good, or match the input.
 */
export const tripwire = defineMechanic({
  layers: PALE_OR_YELLOW,
  options: {
    effect: picklist(['toggle', 'set', 'copy']),
    input: OPTIONAL_INPUT,
    output: OUTPUT,
    startsOn: FLAG,
  },
  fields: { on: BIT },
  start: ({ startsOn }) => ({ on: Number(startsOn ?? false) }),
  signal: ({ state }) => state.on === 1,

  bodyMoved({ spec: { rect, effect, input }, state }, body, world) {
    if (body.hasLeapt || !hasCrossed(body, rect)) return;
    if (effect === 'toggle') state.on ^= 1;
    else state.on = Number(effect === 'set' || (input !== undefined && world.holds(input)));
    world.emit('tripwire');
  },
});

function hasCrossed(body: Body, wire: Rect): boolean {
  const line = toUnits(wire.x + right(wire)) / 2;
  return body.isLevelWith(wire) && body.previous.x + body.width / 2 < line !== body.middleX < line;
}
