import { vi } from 'vitest';
import { parseScript } from '../../src/game/script.ts';
import type { Device } from '../../src/input/bindings.ts';
import { createGame } from '../../src/store/game.ts';
import { createLoop } from '../../src/store/loop.ts';
import { syncProgress } from '../../src/store/progress.ts';
import { createInputSink } from '../../src/store/routing.ts';
import { startStage } from '../../src/store/screens.ts';
import { STORAGE_KEY } from '../../src/store/storage.ts';
import { hasher } from '../game/play.ts';

/** `text` is the preferences, and `items` all else that is stored. */
export function memoryStorage(text: string | null = null) {
  const items = new Map<string, string>();
  const storage = {
    text,
    items,
    getItem: (key: string) => (key === STORAGE_KEY ? storage.text : (items.get(key) ?? null)),
    setItem(key: string, value: string) {
      if (key === STORAGE_KEY) storage.text = value;
      else items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
  };
  return storage;
}

/** A game with no window: its inputs, its clock and its storage are the test's. */
export function headlessGame(stage?: string, storage = memoryStorage()) {
  const host = { quit: vi.fn(), setFullScreen: vi.fn() };
  const game = createGame(
    { hasher, storage: () => storage, host },
    { language: 'en', reducedMotion: false, fullScreen: false, keyboardLayout: new Map() },
  );
  syncProgress(game);
  if (stage) startStage(game, stage);
  const sink = createInputSink(game);
  const loop = createLoop(game);
  let now = 0;
  loop(now);

  const frame = (ms: number) => loop((now += ms));
  const ticks = (count: number) => {
    for (let done = 0; done < count; done++) frame(1000 / 60);
  };
  const down = (code: string, device: Device = 'keyboard') => sink.press({ device, code });
  const up = (code: string, device: Device = 'keyboard') => sink.release({ device, code });
  const tap = (code: string, device: Device = 'keyboard') => {
    down(code, device);
    up(code, device);
  };
  /** Plays a script's held lines by the default keys. `; ` stands for a new line. */
  const play = (script: string) => {
    for (const step of parseScript(script.replaceAll('; ', '\n'))) {
      if (step.kind !== 'hold') continue;
      const { keyboard } = game.store.getState().preferences;
      const codes = Object.keys(step.controls)
        .filter((name) => step.controls[name])
        .map((name) => keyboard[name === 'down' ? 'fast' : name][0]);
      for (const code of codes) down(code);
      ticks(step.ticks);
      for (const code of codes) up(code);
    }
  };
  const state = () => game.store.getState();
  const player = () => state().run.world.player;
  return { game, host, storage, sink, frame, ticks, down, up, tap, play, state, player };
}
