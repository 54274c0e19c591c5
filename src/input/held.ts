import type { Controls } from '../game/controls.ts';
import type { Action } from './bindings.ts';

type RewindMode = 'hold' | 'toggle';

/** Pressed during a rewind, these only set its speed, if anything. They must not act when it ends. */
const FORWARD_PRESSES: readonly Action[] = ['jump', 'fast', 'use'];

/** Gathers presses and releases between ticks into the controls for the next one. */
export class HeldControls {
  readonly #down = new Map<string, readonly Action[]>();
  /** Pressed since the last tick, so that a press shorter than a tick still counts. */
  readonly #pressed = new Set<Action>();
  #rewindToggled = false;

  press(code: string, actions: readonly Action[], mode: RewindMode): void {
    const rewinding = this.#isRewinding(mode);
    this.#down.set(code, actions);
    for (const action of actions) {
      if (!rewinding || !FORWARD_PRESSES.includes(action)) this.#pressed.add(action);
    }
  }

  /** Notes an input that is down but was not pressed in play. Only its directions count. */
  holdDirections(code: string, actions: readonly Action[]): void {
    if (!this.#down.has(code)) this.#down.set(code, actions.filter(isSideways));
  }

  release(code: string): void {
    this.#down.delete(code);
  }

  /** Whatever is down, directions apart, does nothing until it is pressed again. */
  keepOnlyDirections(): void {
    for (const [code, actions] of this.#down) this.#down.set(code, actions.filter(isSideways));
    this.#pressed.clear();
    this.#rewindToggled = false;
  }

  /** Jump is held during a rewind. */
  wantsSlowRewind(mode: RewindMode): boolean {
    return this.#isRewinding(mode) && this.#isDown('jump');
  }

  takeForTick(mode: RewindMode): Controls {
    const rewind = this.#isRewinding(mode);
    const controls = {
      left: this.#isOn('left'),
      right: this.#isOn('right'),
      jump: this.#pressed.has('jump'),
      rewind,
      fast: this.#isOn('fast'),
      use: this.#pressed.has('use'),
      down: this.#pressed.has('fast') && !rewind,
    };
    this.#rewindToggled = rewind;
    this.#pressed.clear();
    return controls;
  }

  #isRewinding(mode: RewindMode): boolean {
    if (mode === 'hold') return this.#isOn('rewind');
    return this.#rewindToggled !== this.#pressed.has('rewind');
  }

  #isOn(action: Action): boolean {
    return this.#isDown(action) || this.#pressed.has(action);
  }

  #isDown(action: Action): boolean {
    for (const actions of this.#down.values()) if (actions.includes(action)) return true;
    return false;
  }
}

function isSideways(action: Action): boolean {
  return action === 'left' || action === 'right';
}
