// The values that a stage file is made of. Mechanics build their options from these.
import * as v from 'valibot';
import { LARGEST_STAGE, rect, type Rect } from './geometry.ts';
import type { Logic } from './logic.ts';

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Unlike `strictObject`, it reports every unknown key. The message carries the known ones. */
export function closedObject<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, undefined> {
  const schema: unknown = v.objectWithRest(entries, v.never(Object.keys(entries).join(' ')));
  return schema as v.StrictObjectSchema<Entries, undefined>;
}

export const X = wholeNumber(0, LARGEST_STAGE.width);
export const Y = wholeNumber(0, LARGEST_STAGE.height);

export type RectTuple = [x: number, y: number, width: number, height: number];

export const RECT: v.GenericSchema<RectTuple, Rect> = v.pipe(
  v.strictTuple(
    [X, Y, wholeNumber(1, LARGEST_STAGE.width), wholeNumber(1, LARGEST_STAGE.height)],
    // The workshop's forms know a rectangle by this message.
    'rect',
  ),
  v.description('x, y, width and height, in px.'),
  v.transform((numbers) => rect(...numbers)),
);

/** No control characters, so that it is safe to print on a terminal. */
export function plainText(maxLength: number): v.GenericSchema<string> {
  // oxlint-disable-next-line no-control-regex
  return v.pipe(v.string(), v.maxLength(maxLength), v.regex(/^[^\x00-\x08\x0a-\x1f\x7f-\x9f]*$/));
}

/** Of a signal or of a piece. */
export const NAME = v.pipe(plainText(40), v.minLength(1));

/**
 * A signal's name, one of `atoms`, or `not`, `all`, `any` or `differ` of those. A form is chosen by
 * its key, so that a fault inside is reported as itself and not as a match for no form.
 */
export function logicOf<In, Out = In>(
  atoms: Record<string, v.GenericSchema> = {},
): v.GenericSchema<Logic<In>, Logic<Out>> {
  const formOf = (input: unknown): v.GenericSchema => {
    // The JSON Schema is asked for with no input.
    if (input === undefined) return anyForm;
    if (typeof input === 'string') return NAME;
    const keys = Object.keys(input ?? {});
    const key = Object.keys(forms).find((name) => keys.includes(name));
    return key === undefined ? noForm : forms[key];
  };
  const logic = v.lazy(formOf);
  const list = v.pipe(v.array(logic), v.minLength(1));
  const forms: Record<string, v.GenericSchema> = {
    not: closedObject({ not: logic }),
    all: closedObject({ all: list }),
    any: closedObject({ any: list }),
    differ: closedObject({ differ: v.strictTuple([logic, logic]) }),
    ...atoms,
  };
  const anyForm = v.union([NAME, ...Object.values(forms)]);
  const noForm = v.custom(() => false, Object.keys(forms).join(' '));
  return logic as v.GenericSchema<Logic<In>, Logic<Out>>;
}

export const INPUT = logicOf<string>();
export const OPTIONAL_INPUT = v.optional(INPUT);
export const OUTPUT = v.optional(NAME);
export const FLAG = v.optional(v.boolean());
