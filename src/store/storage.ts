import * as v from 'valibot';
import { DEVICES } from '../input/bindings.ts';
import { toPreferences, type PreferenceChanges, type Preferences } from './preferences.ts';

export const STORAGE_KEY = 'unrun.preferences';
const FORMAT_VERSION = 1;

/** Even reaching `localStorage` can throw, so it is asked for each time. */
export type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

type Fields = Record<string, unknown>;
const FieldsSchema = v.fallback(v.record(v.string(), v.unknown()), {});

export function loadPreferences(open: OpenStorage): Preferences {
  return toPreferences(readFields(open));
}

/**
 * Writes only what changed over what is stored, so another tab's changes survive, as do a newer
 * version's fields, values and version number. Says whether it worked.
 */
export function savePreferences(open: OpenStorage, changes: PreferenceChanges): boolean {
  const stored = readFields(open);
  const newer = typeof stored.version === 'number' && stored.version > FORMAT_VERSION;
  const version = newer ? stored.version : FORMAT_VERSION;
  try {
    open().setItem(STORAGE_KEY, JSON.stringify({ ...withChanges(stored, changes), version }));
    return true;
  } catch {
    return false;
  }
}

export function withChanges(fields: Fields, changes: PreferenceChanges): Fields {
  const changed: Fields = { ...fields, ...changes };
  for (const device of DEVICES) {
    if (!changes[device]) continue;
    changed[device] = { ...v.parse(FieldsSchema, fields[device]), ...changes[device] };
  }
  return changed;
}

function readFields(open: OpenStorage): Fields {
  try {
    return v.parse(FieldsSchema, JSON.parse(open().getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return {};
  }
}
