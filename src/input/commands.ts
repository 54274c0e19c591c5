import type { Input } from './bindings.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What an input means whatever the player has mapped. */
export type Command = Direction | 'confirm' | 'back' | 'pause' | 'full-screen';

const COMMANDS = new Map<string, Command>([
  ['ArrowUp', 'up'],
  ['KeyW', 'up'],
  ['ArrowDown', 'down'],
  ['KeyS', 'down'],
  ['ArrowLeft', 'left'],
  ['KeyA', 'left'],
  ['ArrowRight', 'right'],
  ['KeyD', 'right'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
  ['Escape', 'pause'],
  ['F11', 'full-screen'],
  ['up', 'up'],
  ['down', 'down'],
  ['left', 'left'],
  ['right', 'right'],
  ['south', 'confirm'],
  ['east', 'back'],
  ['start', 'pause'],
]);

export function commandFor({ code }: Input): Command | undefined {
  return COMMANDS.get(code);
}

export function isDirection(command: string | undefined): command is Direction {
  return command === 'up' || command === 'down' || command === 'left' || command === 'right';
}

/** Where a device sends what happens to it. */
export interface InputSink {
  /** Says whether the game took the input, so that nothing else should act on it. */
  press(input: Input): boolean;
  /** The input is still down. It is never a press. */
  repeat(input: Input): boolean;
  release(input: Input): void;
  /** The window lost focus, or the pad was unplugged: releases will not arrive. */
  lose(device: Input['device']): void;
}
