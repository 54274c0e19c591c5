// The shape of a stage file. Its types, its checks and its JSON Schema all come from here.
import * as v from 'valibot';
import { RUN_FLAGS, WORLD_FLAGS, type Fact, type RunFact } from '../game/conditions.ts';
import { TICKS_PER_SECOND } from '../game/controls.ts';
import { PROMPT_CONTROLS, type StageText } from '../game/course.ts';
import { LARGEST_STAGE, SCREEN_SIZE } from '../game/geometry.ts';
import { KINDS, type Kind, type MECHANICS, type SpecOf } from '../game/mechanics/index.ts';
import type { Layer } from '../game/mechanics/mechanic.ts';
import { mechanicOf } from '../game/pieces.ts';
import { closedObject, logicOf, NAME, plainText, RECT, wholeNumber, X, Y } from '../game/values.ts';
import type { RectTuple } from '../game/values.ts';
import { LIMITS, SMALLEST_STAGE } from './limits.ts';
import { THEMES } from './themes.ts';

export const FORMAT = 1;

/** A piece as a file writes it. */
export type PieceFile<K extends Kind = Kind> = K extends Kind
  ? { kind: K; layer: Layer; rect: RectTuple; id?: string } & v.InferInput<
      v.ObjectSchema<(typeof MECHANICS)[K]['options'], undefined>
    >
  : never;

function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

function described<In, Out>(
  description: string,
  schema: v.GenericSchema<In, Out>,
): v.GenericSchema<In, Out> {
  return v.pipe(schema, v.description(description));
}

function text(maxLength: number): v.GenericSchema<StageText> {
  const words = v.pipe(plainText(maxLength), v.minLength(1));
  const translated = v.union([
    closedObject({ en: words, ja: v.optional(words) }),
    closedObject({ ja: words }),
  ]);
  const either = v.union([words, translated]);
  // Chosen by the input, so that a fault is reported as itself and not as a match for no form.
  return v.lazy((input): v.GenericSchema<StageText> => {
    if (input === undefined) return either;
    if (typeof input !== 'object' || input === null || Array.isArray(input)) return words;
    return translated.options['ja' in input && Object.keys(input).length === 1 ? 1 : 0];
  });
}

const FIELD_VALUE = v.optional(wholeNumber(-1_000_000, 1_000_000));
const FACTS = {
  is: closedObject({ is: v.picklist(WORLD_FLAGS) }),
  in: closedObject({ in: RECT, body: v.optional(NAME) }),
  floorWithinReach: closedObject({ floorWithinReach: Y }),
  piece: closedObject({ piece: NAME, field: NAME, atLeast: FIELD_VALUE, atMost: FIELD_VALUE }),
};
const PRESENT_CONDITION = logicOf<Fact<RectTuple>, Fact>(FACTS);
export const CONDITION = logicOf<RunFact<RectTuple>, RunFact>({
  ...FACTS,
  is: closedObject({ is: v.picklist([...WORLD_FLAGS, ...RUN_FLAGS]) }),
  remembered: closedObject({ remembered: PRESENT_CONDITION }),
  movedLeft: closedObject({ movedLeft: X }),
});

export function pieceEntries(kind: Kind): v.ObjectEntries {
  const { layers, options } = mechanicOf(kind);
  return {
    kind: v.literal(kind),
    layer: v.picklist(layers),
    rect: RECT,
    id: v.optional(NAME),
    ...options,
  };
}

// The compiler cannot follow a list that is built kind by kind.
export const PIECE = v.variant(
  'kind',
  KINDS.map((kind) => closedObject({ ...pieceEntries(kind), kind: v.literal(kind) })),
) as v.GenericSchema as v.GenericSchema<PieceFile, SpecOf>;

export const POINT = v.pipe(
  v.strictTuple([X, Y]),
  v.transform(([x, y]) => ({ x, y })),
);

export const SIZE = v.pipe(
  v.strictTuple([
    wholeNumber(SMALLEST_STAGE.width, LARGEST_STAGE.width),
    wholeNumber(SMALLEST_STAGE.height, LARGEST_STAGE.height),
  ]),
  v.transform(([width, height]) => ({ width, height })),
);

const SCRIPT = v.array(plainText(4000));
const KEYS = v.optional(listOf(v.picklist(PROMPT_CONTROLS), 4));

const PROMPT = closedObject({
  text: text(200),
  when: v.optional(CONDITION),
  until: v.optional(CONDITION),
  press: KEYS,
  hold: KEYS,
});

const DEAD_END = closedObject({
  when: CONDITION,
  text: text(200),
  warningTicks: v.optional(wholeNumber(0, 60 * TICKS_PER_SECOND)),
});

const TRAP = closedObject({ script: SCRIPT, ends: CONDITION });

export const STAGE_FILE = closedObject({
  $schema: v.optional(plainText(1000)),
  format: described('The version of this file format.', v.literal(FORMAT)),
  name: text(60),
  author: v.optional(text(60)),
  message: v.optional(described('One line, shown like a commit message.', text(120))),
  theme: v.optional(described('The place and the music.', v.picklist(THEMES)), 'city'),
  seed: v.optional(described('Varies how the terrain is dressed.', wholeNumber(0, 999_999)), 0),
  size: v.optional(described('Width and height, in px.', SIZE), [
    SCREEN_SIZE.width,
    SCREEN_SIZE.height,
  ]),
  historyFrames: v.optional(
    described('How far a rewind reaches, at 60 frames a second.', wholeNumber(60, 3600)),
    20 * TICKS_PER_SECOND,
  ),
  spawn: described('The top left of the runner, which is 30 x 48 px.', POINT),
  solids: listOf(RECT, LIMITS.solids),
  pieces: listOf(PIECE, LIMITS.pieces),
  prompts: v.optional(described('The first that applies is shown.', listOf(PROMPT, 32)), []),
  deadEnds: v.optional(described('When only a reset helps.', listOf(DEAD_END, 16)), []),
  hints: v.optional(described('For the pause menu, mildest first.', listOf(text(400), 8)), []),
  idea: v.optional(described('Holds at some moment of every clear.', PRESENT_CONDITION)),
  solution: v.optional(described('A script that clears it, as lines.', SCRIPT)),
  traps: v.optional(described('Plans that fail, and how each ends.', listOf(TRAP, 16)), []),
});

export type StageFile = v.InferInput<typeof STAGE_FILE>;
