import { test as base, expect, type Page } from '@playwright/test';
import { withoutPresses } from '../../src/game/controls.ts';
import { parseScript } from '../../src/game/script.ts';
import { DEFAULT_BINDINGS, type Action, type Device } from '../../src/input/bindings.ts';
import { PAD_BUTTONS, type PadButton } from '../../src/input/pad-codes.ts';
import { stageById } from '../../src/stages/index.ts';
import type { Preferences } from '../../src/store/preferences.ts';
import { STORAGE_KEY } from '../../src/store/storage.ts';
import { answerFunction } from './answer-function.ts';
import { exposeGame, simulatePad, takeOverFrames } from './page-probes.ts';

const TICK_MS = 1000 / 60;
/** A frame costs far more than a tick, and the loop will catch up by this many in one. */
const TICKS_A_LONG_FRAME = 5;

/** Plays the built game in Chromium, by real keys or a simulated pad. */
export class Player {
  readonly page: Page;
  readonly main;
  device: Device = 'keyboard';

  constructor(page: Page) {
    this.page = page;
    this.main = page.locator('main');
  }

  async prepare() {
    for (const probe of [takeOverFrames, exposeGame, simulatePad])
      await this.page.addInitScript(probe);
  }

  /** Stores these preferences before each page opens. */
  prefer(preferences: Partial<Preferences>) {
    return this.page.addInitScript(
      ([key, text]) => localStorage.setItem(key, text),
      [STORAGE_KEY, JSON.stringify({ version: 1, ...preferences })],
    );
  }

  async open(query = '') {
    await this.page.goto(URL.canParse(query) ? query : `/${query}`);
    await this.page.waitForFunction(
      () => {
        window.runFrames(1, 0);
        return globalThis.unrunReport;
      },
      undefined,
      { polling: 50 },
    );
  }

  ticks(count: number) {
    return this.page.evaluate(([frames, ms]) => window.runFrames(frames, ms), [count, TICK_MS]);
  }

  shows(name: string, value: string | boolean) {
    return expect(this.main).toHaveAttribute(`data-${name}`, String(value));
  }

  /** The player, and how many frames lie behind them. */
  runner() {
    return this.page.evaluate(() => {
      const { world, past } = window.findGame().store.getState().run;
      return { ...world.player, frames: past.frames };
    });
  }

  async keys(...codes: string[]) {
    for (const code of codes) await this.page.keyboard.press(code);
  }

  /** Changes the pad, and lets the game see it before any time passes. */
  setPad(changes: { connected?: boolean; axes?: number[] }) {
    return this.page.evaluate((values) => {
      Object.assign(window.pad, values);
      window.runFrames(1, 0);
    }, changes);
  }

  async usePad() {
    this.device = 'pad';
    await this.setPad({ connected: true });
  }

  async buttons(...names: PadButton[]) {
    for (const name of names) {
      await this.#setButton(name, true);
      await this.#setButton(name, false);
    }
  }

  solve(id: string, answer?: (body: string) => Promise<void>) {
    return this.play(stageById(id).solution, answer);
  }

  async play(script: string, answer?: (body: string) => Promise<void>) {
    const held = new Set<Action>();
    const hold = async (wanted: Partial<Record<Action, boolean>>) => {
      for (const action of ['left', 'right', 'rewind', 'fast', 'use', 'jump'] as const) {
        if (Boolean(wanted[action]) === held.has(action)) continue;
        if (!held.delete(action)) held.add(action);
        await this.#set(action, held.has(action));
      }
    };
    const steps = parseScript(script);
    for (const step of steps) {
      if (step.kind === 'hold') {
        await hold({ ...step.controls, fast: step.controls.fast || step.controls.down });
        await hold(withoutPresses(step.controls));
        await this.#hurry(step.ticks, step === steps.at(-1));
      } else {
        await hold({});
        await this.#set(step.kind === 'reset' ? 'reset' : 'use', true);
        await this.#set(step.kind === 'reset' ? 'reset' : 'use', false);
        if (step.kind === 'answer') await (answer?.(step.body) ?? answerFunction(this, step.body));
      }
    }
    await hold({});
  }

  #hurry(ticks: number, draws: boolean) {
    const long = Math.floor((ticks - 1) / TICKS_A_LONG_FRAME);
    const frames: Parameters<Window['runFrames']>[] = [
      [long, TICKS_A_LONG_FRAME * TICK_MS, false],
      [ticks - long * TICKS_A_LONG_FRAME, TICK_MS, draws],
    ];
    return this.page.evaluate((all) => all.forEach((each) => window.runFrames(...each)), frames);
  }

  #set(action: Action, down: boolean) {
    const [code] = DEFAULT_BINDINGS[this.device][action];
    if (this.device === 'pad') return this.#setButton(code as PadButton, down);
    return down ? this.page.keyboard.down(code) : this.page.keyboard.up(code);
  }

  #setButton(name: PadButton, pressed: boolean) {
    return this.page.evaluate(
      (button) => {
        window.pad.buttons[button.index].pressed = button.pressed;
        window.runFrames(1, 0, false);
      },
      { index: PAD_BUTTONS.indexOf(name), pressed },
    );
  }
}

/** Any test with a `player` fails on a page error, a policy violation or a request off loopback. */
export const test = base.extend<{ player: Player; hasSound: boolean }>({
  // Making the music takes seconds of every page that has it.
  hasSound: [false, { option: true }],
  player: async ({ page, hasSound }, provide) => {
    if (!hasSound) await page.addInitScript(() => Reflect.deleteProperty(window, 'AudioContext'));
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      if (/Content Security Policy|Shader Error/.test(message.text()))
        problems.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith('http://127.0.0.1:')) problems.push(request.url());
    });
    const player = new Player(page);
    await player.prepare();
    await provide(player);
    expect(problems).toEqual([]);
  },
});
