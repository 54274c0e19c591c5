import { between, BIT } from '../fields.ts';
import { NAME, OUTPUT, RECT } from '../values.ts';
import { resultFor, ROW } from './function.ts';
import { defineMechanic } from './mechanic.ts';

const SMALLEST_NUMBER = 1000;
const LARGEST_NUMBER = 9999;

/**
 * Four digits from the attempt's seed, on show while the runner is in its zone. It signals while a
 * function returns them. Nothing matches before they have been shown, so a script that knows them
 * beforehand must still go and look, as a player must.
 */
export const oracle = defineMechanic({
  layers: ['fixed'],
  options: { calls: NAME, zone: RECT, output: OUTPUT },
  fields: {
    digits: between(0, LARGEST_NUMBER, 0),
    shown: between(0, 1, 0),
    seen: BIT,
    on: BIT,
    row: ROW,
  },
  signal: ({ state }) => state.on === 1,

  ask(piece, world) {
    const { spec, state } = piece;
    state.digits ||= digitsOf(world.seed, piece.kin.indexOf(piece));
    const shown = Number(world.runner.isCentredIn(spec.zone));
    if (shown > state.shown) world.emit('oracle');
    state.shown = shown;
    state.seen |= shown;
    state.on = Number(resultFor(piece, world) === state.digits) & state.seen;
  },
});

function digitsOf(seed: number, index: number): number {
  let bits = seed + 1;
  for (let round = 0; round < 3; round++)
    bits = Math.imul(bits ^ (bits >>> 15) ^ index, 0x2f0b_4c47);
  return SMALLEST_NUMBER + ((bits >>> 8) % (LARGEST_NUMBER + 1 - SMALLEST_NUMBER));
}
