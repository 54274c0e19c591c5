// What a function terminal asks for, and where its arguments come from.
import * as v from 'valibot';
import { closedObject, FLAG, NAME, wholeNumber } from './values.ts';

export const MOST_ROWS = 1024;
export const RESULT_TYPES = ['bool', 'u8', 'u32', 'i32'] as const;
/** `clock` is the pale one for a pale caller, and the yellow one for a yellow caller. */
export const COUNT_SOURCES = ['clock', 'paleClock', 'yellowClock', 'rewinds'] as const;

const COUNT = closedObject({
  name: NAME,
  from: v.picklist(COUNT_SOURCES),
  upTo: wholeNumber(1, MOST_ROWS - 1),
  wraps: FLAG,
});
const SWITCH = closedObject({ name: NAME, signal: NAME });
const EITHER = v.union([COUNT, SWITCH]);

export type Parameter = v.InferOutput<typeof EITHER>;

/** Chosen by the input, so that a fault is reported as itself and not as a match for no form. */
export const PARAMETER = v.lazy((input): v.GenericSchema<Parameter> => {
  if (input === undefined) return EITHER;
  return typeof input === 'object' && input !== null && 'signal' in input ? SWITCH : COUNT;
});

/** All that the judge needs to know of a function. */
export interface Signature {
  name: string;
  /** A parameter takes the first `count` values of its type. */
  params: readonly { name: string; type: 'bool' | 'u32'; count: number }[];
  returns: (typeof RESULT_TYPES)[number];
}

interface Declared extends Pick<Signature, 'name' | 'returns'> {
  params: readonly Parameter[];
}

/** How many values a parameter can take. */
export function valueCountOf(param: Parameter): number {
  return 'signal' in param ? 2 : param.upTo + 1;
}

export function signatureOf({ name, params, returns }: Declared): Signature {
  const typed = params.map((param): Signature['params'][number] => ({
    name: param.name,
    type: 'signal' in param ? 'bool' : 'u32',
    count: valueCountOf(param),
  }));
  return { name, params: typed, returns };
}

export function rowsOf(declared: Declared): number {
  return signatureOf(declared).params.reduce((rows, { count }) => rows * count, 1);
}
