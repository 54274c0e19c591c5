// The parts of a stage file that refer to each other, read leniently: a part that has the wrong
// shape is left out, so that one fault does not hide those in the rest.
import * as v from 'valibot';
import { SCREEN_SIZE } from '../game/geometry.ts';
import { KINDS } from '../game/mechanics/index.ts';
import { INPUT, NAME, RECT } from '../game/values.ts';
import { CONDITION, PIECE, POINT, SIZE } from './schema.ts';

function ifValid<Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** A list keeps its length, so that paths stay true. */
function each<Output>(
  item: v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, (Output | undefined)[]> {
  return v.fallback(v.array(ifValid(item)), []);
}

const CONDITIONS = v.object({
  when: ifValid(CONDITION),
  until: ifValid(CONDITION),
  ends: ifValid(CONDITION),
  script: each(v.string()),
});

const PIECE_OUTLINE = v.object({
  kind: ifValid(v.picklist(KINDS)),
  id: ifValid(NAME),
  name: ifValid(NAME),
  rect: ifValid(RECT),
  input: ifValid(INPUT),
  output: ifValid(NAME),
});

const OUTLINE = v.object({
  /** Unset if it is faulty. */
  size: v.fallback(v.optional(v.nullable(SIZE), [SCREEN_SIZE.width, SCREEN_SIZE.height]), null),
  spawn: ifValid(POINT),
  solids: each(RECT),
  pieces: each(PIECE_OUTLINE),
  prompts: each(CONDITIONS),
  deadEnds: each(CONDITIONS),
  traps: each(CONDITIONS),
  idea: ifValid(CONDITION),
  solution: each(v.string()),
});

const VALID_PIECES = v.object({ pieces: each(PIECE) });

export type Outline = v.InferOutput<typeof OUTLINE> & {
  /** The pieces that have no fault of shape. */
  specs: v.InferOutput<typeof VALID_PIECES>['pieces'];
};

export function outlineOf(data: object): Outline {
  return { ...v.parse(OUTLINE, data), specs: v.parse(VALID_PIECES, data).pieces };
}
