import { DEVICES } from '../input/bindings.ts';
import { toFields, toPreferences, type Fields, type Preferences } from './preferences.ts';

export const STORAGE_KEY = 'unrun.preferences';
const FORMAT_VERSION = 1;
/** Far more than any format needs. It bounds the search for the readable part of a torn text. */
const SALVAGE_LENGTH = 8192;

/** Even reaching `localStorage` can throw, so it is asked for each time. */
export type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

export function loadPreferences(open: OpenStorage): Preferences {
  return toPreferences(readFields(open));
}

/**
 * Writes only what changed over what is stored, so a newer version's fields, values and version
 * number all survive. Says whether it worked.
 */
export function savePreferences(open: OpenStorage, changes: Partial<Preferences>): boolean {
  const stored = readFields(open);
  const newer = typeof stored.version === 'number' && stored.version > FORMAT_VERSION;
  // The version is written first, so that a torn text still has it.
  const fields: Record<string, unknown> = { version: 0, ...stored, ...changes };
  fields.version = newer ? stored.version : FORMAT_VERSION;
  for (const device of DEVICES) {
    if (changes[device]) fields[device] = { ...toFields(stored[device]), ...changes[device] };
  }
  try {
    open().setItem(STORAGE_KEY, JSON.stringify(fields));
    return true;
  } catch {
    return false;
  }
}

function readFields(open: OpenStorage): Fields {
  try {
    const text = open().getItem(STORAGE_KEY) ?? '';
    return toFields(parse(text) ?? salvage(text));
  } catch {
    return {};
  }
}

/** The fields that come before the tear. */
function salvage(text: string): unknown {
  for (let end = Math.min(text.length, SALVAGE_LENGTH); end > 0; end--) {
    // A number that was cut short would still parse, as the wrong number.
    if (text[end] !== ',' && !/["\]}e]/.test(text[end - 1])) continue;
    const start = text.slice(0, end);
    const fields = parse(`${start}}`) ?? parse(`${start}}}`);
    if (fields) return fields;
  }
  return undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
