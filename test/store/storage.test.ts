import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_BINDINGS } from '../../src/input/bindings.ts';
import {
  listenFor,
  noteFullScreen,
  reloadPreferences,
  setPreferences,
} from '../../src/store/settings.ts';
import { loadPreferences, savePreferences } from '../../src/store/storage.ts';
import { headlessGame, memoryStorage } from './harness.ts';

const FORMAT_1 = readFileSync('test/fixtures/preferences-1.json', 'utf8').trim();
const { version: _, ...CHOSEN } = JSON.parse(FORMAT_1);
const DEFAULT_PREFERENCES = {
  musicVolume: 80,
  effectsVolume: 80,
  muted: false,
  rewindMode: 'hold',
  speed: 100,
  motion: 'system',
  textSize: 100,
  fullScreen: false,
  language: 'system',
  ghost: false,
  rememberProgress: false,
  askedToRemember: false,
  ...DEFAULT_BINDINGS,
};
const load = (text) => loadPreferences(() => memoryStorage(text));

it('opens format 1 whole', () => {
  expect(load(FORMAT_1)).toEqual({ ...DEFAULT_PREFERENCES, ...CHOSEN });
});

it('writes format 1', () => {
  const storage = memoryStorage();
  savePreferences(() => storage, CHOSEN);
  expect(JSON.parse(storage.text!)).toEqual(JSON.parse(FORMAT_1));
});

it.each([null, '', 'null', '[]', '7', '"x"', '{', '{"speed":50,"mu', '\0\0'])(
  'gives the defaults for %j',
  (text) => {
    expect(load(text)).toEqual(DEFAULT_PREFERENCES);
  },
);

it('keeps the good fields beside the bad', () => {
  const keyboard = { left: ['Escape'], right: [], jump: [4, 'KeyZ'], rewind: 'KeyQ' };
  const text = JSON.stringify({
    version: 1,
    speed: 0,
    textSize: '150',
    language: 'xx',
    muted: true,
    keyboard,
  });
  expect(load(text)).toEqual({
    ...DEFAULT_PREFERENCES,
    muted: true,
    keyboard: { ...DEFAULT_PREFERENCES.keyboard, jump: ['KeyZ'] },
  });
});

it('keeps what each of two tabs remaps, even for one action', () => {
  const storage = memoryStorage();
  const tabs = [headlessGame(undefined, storage), headlessGame(undefined, storage)];
  const remap = ({ game, tap }, action, slot, code) => {
    listenFor(game, { device: 'keyboard', action, slot });
    tap(code);
  };
  remap(tabs[0], 'jump', 0, 'KeyJ');
  remap(tabs[1], 'use', 0, 'KeyU');
  remap(tabs[0], 'use', 1, 'KeyI');
  expect(JSON.parse(storage.text!).keyboard).toEqual({
    jump: ['KeyJ', 'KeyW', 'ArrowUp'],
    use: ['KeyU', 'KeyI'],
  });
  reloadPreferences(tabs[1].game);
  expect(tabs[1].state().preferences).toEqual(tabs[0].state().preferences);
});

it('leaves a newer version’s fields, values and number as they were', () => {
  const newer = {
    version: 3,
    language: 'fr',
    haptics: { on: true },
    keyboard: { dash: ['KeyX'] },
    speed: 60,
  };
  const { game, state, storage } = headlessGame(undefined, memoryStorage(JSON.stringify(newer)));
  expect(state().preferences.speed).toBe(60);
  setPreferences(game, { muted: true, keyboard: CHOSEN.keyboard });
  expect(JSON.parse(storage.text!)).toEqual({
    ...newer,
    muted: true,
    keyboard: { dash: ['KeyX'], ...CHOSEN.keyboard },
  });
});

it('stores full screen as the window last had it, but not a refusal at the start', () => {
  const { game, storage } = headlessGame(undefined, memoryStorage(FORMAT_1));
  const stored = [false, true, false].map((on) => {
    noteFullScreen(game, on);
    return load(storage.text).fullScreen;
  });
  expect(stored).toEqual([true, true, false]);
});

it('plays on, and says so, when storage refuses', () => {
  const refuse = () => {
    throw new Error('denied');
  };
  const { game, state } = headlessGame(undefined, { text: null, getItem: refuse, setItem: refuse });
  setPreferences(game, { speed: 50 });
  reloadPreferences(game);
  expect([state().preferences.speed, state().saveFailed]).toEqual([50, true]);
});

it('makes usable preferences of any JSON', () => {
  const names = fc.constantFrom(...Object.keys(CHOSEN));
  fc.assert(
    fc.property(fc.dictionary(names, fc.jsonValue()), (fields) => {
      const preferences = load(JSON.stringify(fields));
      expect(load(JSON.stringify(preferences))).toEqual(preferences);
      expect(preferences.speed >= 50 && preferences.speed <= 100).toBe(true);
      expect(preferences.keyboard.jump.length).toBeGreaterThan(0);
    }),
    { seed: 1 },
  );
});
