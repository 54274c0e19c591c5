import * as v from 'valibot';
import {
  ACTIONS,
  DEFAULT_BINDINGS,
  OPTIONAL_ACTION,
  SLOTS,
  type Action,
  type Bindings,
  type Device,
} from '../input/bindings.ts';
import { canBind } from '../input/commands.ts';

/** In percent. */
export const RANGES = {
  musicVolume: { min: 0, max: 100 },
  effectsVolume: { min: 0, max: 100 },
  speed: { min: 50, max: 100 },
  textSize: { min: 100, max: 150 },
} as const;

export const CHOICES = {
  muted: [false, true],
  fullScreen: [false, true],
  ghost: [false, true],
  rewindMode: ['hold', 'toggle'],
  motion: ['system', 'full', 'reduced'],
  language: ['system', 'en', 'ja'],
} as const;

/** Each field that is missing or makes no sense falls back alone, so reading never fails. */
const PreferencesSchema = v.object({
  musicVolume: v.fallback(within(RANGES.musicVolume), 80),
  effectsVolume: v.fallback(within(RANGES.effectsVolume), 80),
  muted: v.fallback(v.boolean(), false),
  rewindMode: v.fallback(v.picklist(CHOICES.rewindMode), 'hold'),
  speed: v.fallback(within(RANGES.speed), 100),
  motion: v.fallback(v.picklist(CHOICES.motion), 'system'),
  textSize: v.fallback(within(RANGES.textSize), 100),
  fullScreen: v.fallback(v.boolean(), false),
  language: v.fallback(v.picklist(CHOICES.language), 'system'),
  /** The best run on a stage runs beside the player. */
  ghost: v.fallback(v.boolean(), false),
  rememberProgress: v.fallback(v.boolean(), false),
  /** The offer to remember progress has been made, or the setting has been found without it. */
  askedToRemember: v.fallback(v.boolean(), false),
  keyboard: bindingsOf('keyboard'),
  pad: bindingsOf('pad'),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

/** A device's bindings change action by action. */
export type PreferenceChanges = Partial<
  Omit<Preferences, Device> & Record<Device, Partial<Bindings>>
>;

export function toPreferences(fields: object): Preferences {
  return v.parse(PreferencesSchema, fields);
}

function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

function bindingsOf(device: Device): v.GenericSchema<unknown, Bindings> {
  const entries = Object.fromEntries(ACTIONS.map((action) => [action, codesOf(device, action)]));
  const schema = v.object(entries as Record<Action, ReturnType<typeof codesOf>>);
  return v.fallback(schema, DEFAULT_BINDINGS[device]);
}

/** A code that cannot be bound is dropped, and the others are kept. */
function codesOf(device: Device, action: Action): v.GenericSchema<unknown, readonly string[]> {
  const usable = v.pipe(
    v.array(v.fallback(v.string(), '')),
    v.transform((codes): readonly string[] =>
      [...new Set(codes.filter(canBind))].slice(0, SLOTS[device]),
    ),
    v.check((codes) => codes.length > 0 || action === OPTIONAL_ACTION),
  );
  return v.fallback(usable, DEFAULT_BINDINGS[device][action]);
}
