import type { Device, Input } from './bindings.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What inputs mean whatever the player has mapped. Prompts show each command's first code. */
export const COMMANDS = {
  up: { keyboard: ['ArrowUp', 'KeyW'], pad: ['up'] },
  down: { keyboard: ['ArrowDown', 'KeyS'], pad: ['down'] },
  left: { keyboard: ['ArrowLeft', 'KeyA'], pad: ['left'] },
  right: { keyboard: ['ArrowRight', 'KeyD'], pad: ['right'] },
  confirm: { keyboard: ['Enter', 'NumpadEnter'], pad: ['south'] },
  pause: { keyboard: ['Escape'], pad: ['start'] },
  back: { keyboard: ['Escape'], pad: ['east'] },
  'full-screen': { keyboard: ['F11'], pad: [] },
} satisfies Record<string, Record<Device, string[]>>;

export type Command = keyof typeof COMMANDS;

/** These act in the middle of play, so they can have no other use there. */
const RESERVED = [
  ...COMMANDS.pause.keyboard,
  ...COMMANDS.pause.pad,
  ...COMMANDS.confirm.keyboard,
  ...COMMANDS['full-screen'].keyboard,
  'Tab',
];

export function commandFor({ device, code }: Input): Command | undefined {
  const commands = Object.keys(COMMANDS) as Command[];
  return commands.find((command) => COMMANDS[command][device].some((each) => each === code));
}

export function canBind(code: string): boolean {
  return /^[\w-]{1,32}$/.test(code) && !RESERVED.includes(code);
}

export function isDirection(command: string | undefined): command is Direction {
  return command === 'up' || command === 'down' || command === 'left' || command === 'right';
}

/** Where a device sends what happens to it. */
export interface InputSink {
  /** Says whether the game took the input, so that nothing else should act on it. */
  press(input: Input): boolean;
  /** Auto-repeat of an input that is still down. It never counts as a press. */
  repeat(input: Input): boolean;
  release(input: Input): void;
  /** The window lost focus, or the pad was unplugged: releases will not arrive. */
  lose(device: Device): void;
}
