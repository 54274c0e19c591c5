import type { ReactNode } from 'react';
import type { Action, Device, Input } from '../../src/input/bindings.ts';
import { inputName } from '../../src/input/names.ts';
import { useGameState } from './game-context.ts';

/** The controls that no mapping changes. */
const FIXED = {
  confirm: { keyboard: 'Enter', pad: 'south' },
  back: { keyboard: 'Escape', pad: 'east' },
  pause: { keyboard: 'Escape', pad: 'start' },
  up: { keyboard: 'ArrowUp', pad: 'up' },
  down: { keyboard: 'ArrowDown', pad: 'down' },
} satisfies Record<string, Record<Device, string>>;

export type Control = Action | keyof typeof FIXED;

export function useInputName(): (input: Input) => string {
  const layout = useGameState((state) => state.system.keyboardLayout);
  return (input) => inputName(input, layout);
}

/** The key or button for a control, on the device last used. Nothing, if it has none there. */
export function KeyCap({ control }: { control: Control }): ReactNode {
  const device = useGameState((state) => state.device);
  const code = useGameState(({ preferences }) =>
    isFixed(control) ? FIXED[control][device] : preferences[device][control].at(0),
  );
  const nameOf = useInputName();
  return code && <kbd className={device}>{nameOf({ device, code })}</kbd>;
}

function isFixed(control: Control): control is keyof typeof FIXED {
  return control in FIXED;
}
