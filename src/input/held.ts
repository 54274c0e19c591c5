import type { Controls } from '../game/controls.ts';
import type { Action } from './bindings.ts';

export type RewindMode = 'hold' | 'toggle';

/** Gathers presses and releases between ticks into the controls for the next one. */
export class HeldControls {
  readonly #down = new Map<string, readonly Action[]>();
  /** Pressed since the last tick, so that a press shorter than a tick still counts. */
  readonly #pressed = new Set<Action>();
  #rewindToggled = false;

  press(code: string, actions: readonly Action[]): void {
    this.#down.set(code, actions);
    for (const action of actions) this.#pressed.add(action);
  }

  release(code: string): void {
    this.#down.delete(code);
  }

  /** Whatever is down, but for the actions kept, does nothing until it is pressed again. */
  clear(kept: readonly Action[]): void {
    for (const [code, actions] of this.#down) {
      if (!actions.some((action) => kept.includes(action))) this.#down.delete(code);
    }
    this.#pressed.clear();
    this.#rewindToggled = false;
  }

  takeForTick(mode: RewindMode): Controls {
    if (this.#pressed.has('rewind')) this.#rewindToggled = !this.#rewindToggled;
    const controls = {
      left: this.#isOn('left'),
      right: this.#isOn('right'),
      jump: this.#pressed.has('jump'),
      rewind: mode === 'toggle' ? this.#rewindToggled : this.#isOn('rewind'),
      fast: this.#isOn('fast'),
      use: this.#pressed.has('use'),
      down: this.#pressed.has('fast'),
    };
    this.#pressed.clear();
    return controls;
  }

  #isOn(action: Action): boolean {
    for (const actions of this.#down.values()) if (actions.includes(action)) return true;
    return this.#pressed.has(action);
  }
}
