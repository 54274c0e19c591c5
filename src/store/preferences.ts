import {
  ACTIONS,
  DEFAULT_BINDINGS,
  OPTIONAL_ACTION,
  SLOTS,
  type Bindings,
  type Device,
} from '../input/bindings.ts';
import { canBind } from '../input/commands.ts';
import type { RewindMode } from '../input/held.ts';
import type { Language } from '../text/index.ts';

/** All that the game ever stores. Numbers are percentages. */
export interface Preferences extends Record<Device, Bindings> {
  musicVolume: number;
  effectsVolume: number;
  muted: boolean;
  rewindMode: RewindMode;
  speed: number;
  motion: 'system' | 'full' | 'reduced';
  textSize: number;
  fullScreen: boolean;
  language: 'system' | Language;
}

export const DEFAULT_PREFERENCES: Readonly<Preferences> = {
  musicVolume: 80,
  effectsVolume: 80,
  muted: false,
  rewindMode: 'hold',
  speed: 100,
  motion: 'system',
  textSize: 100,
  fullScreen: false,
  language: 'system',
  ...DEFAULT_BINDINGS,
};

export const RANGES = {
  musicVolume: { min: 0, max: 100 },
  effectsVolume: { min: 0, max: 100 },
  speed: { min: 50, max: 100 },
  textSize: { min: 100, max: 150 },
} as const;

export const CHOICES = {
  muted: [false, true],
  fullScreen: [false, true],
  rewindMode: ['hold', 'toggle'],
  motion: ['system', 'full', 'reduced'],
  language: ['system', 'en', 'ja'],
} as const satisfies { [Name in keyof Preferences]?: readonly Preferences[Name][] };

export type Fields = Readonly<Record<string, unknown>>;

/** Takes each field that makes sense, and the default for each that does not. */
export function toPreferences(fields: Fields): Preferences {
  const number = (name: keyof typeof RANGES): number => {
    const value = fields[name];
    const fits =
      typeof value === 'number' && value >= RANGES[name].min && value <= RANGES[name].max;
    return fits ? value : DEFAULT_PREFERENCES[name];
  };
  const choice = <Name extends keyof typeof CHOICES>(name: Name): Preferences[Name] =>
    CHOICES[name].some((allowed) => allowed === fields[name])
      ? (fields[name] as Preferences[Name])
      : DEFAULT_PREFERENCES[name];

  return {
    musicVolume: number('musicVolume'),
    effectsVolume: number('effectsVolume'),
    muted: choice('muted'),
    rewindMode: choice('rewindMode'),
    speed: number('speed'),
    motion: choice('motion'),
    textSize: number('textSize'),
    fullScreen: choice('fullScreen'),
    language: choice('language'),
    keyboard: toBindings('keyboard', toFields(fields.keyboard)),
    pad: toBindings('pad', toFields(fields.pad)),
  };
}

export function toFields(value: unknown): Fields {
  return typeof value === 'object' && !Array.isArray(value) ? { ...value } : {};
}

function toBindings(device: Device, fields: Fields): Bindings {
  const bindings = { ...DEFAULT_BINDINGS[device] };
  for (const action of ACTIONS) {
    const stored: unknown[] = Array.isArray(fields[action]) ? fields[action] : [];
    const codes = stored.filter((code) => typeof code === 'string').filter(canBind);
    const emptied =
      action === OPTIONAL_ACTION && Array.isArray(fields[action]) && stored.length === 0;
    if (codes.length > 0 || emptied) bindings[action] = [...new Set(codes)].slice(0, SLOTS[device]);
  }
  return bindings;
}
