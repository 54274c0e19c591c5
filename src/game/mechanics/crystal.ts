import { BIT } from '../fields.ts';
import { FLAG, OPTIONAL_INPUT, OUTPUT } from '../values.ts';
import { defineMechanic, PALE_OR_YELLOW, type PieceWith, type Surroundings } from './mechanic.ts';

/** `forcesRewind`: lighting it throws the runner back to the oldest frame. */
const options = { input: OPTIONAL_INPUT, output: OUTPUT, forcesRewind: FLAG };
const fields = { lit: BIT };

/** A touch lights it for good; with an input, only that input does. */
export const crystal = defineMechanic({
  layers: PALE_OR_YELLOW,
  options,
  fields,
  signal: ({ state }) => state.lit === 1,
  afterMove(piece, world) {
    const { input, rect } = piece.spec;
    if (input === undefined && world.runner.touches(rect)) light(piece, world);
  },
  settle(piece, world) {
    const { input } = piece.spec;
    if (input !== undefined && world.holds(input)) light(piece, world);
  },
});

function light(
  { spec, state }: PieceWith<typeof options, typeof fields>,
  world: Surroundings,
): void {
  if (state.lit) return;
  state.lit = 1;
  world.emit('crystal');
  if (spec.forcesRewind) world.forceRewind();
}
