import type { ReactNode } from 'react';
import { ACTIONS, type Action, type Input } from '../../src/input/bindings.ts';
import { COMMANDS, type Command } from '../../src/input/commands.ts';
import { inputName } from '../../src/input/names.ts';
import { useGameState } from './game-context.ts';

export type Control = Action | Command;

export function useInputName(): (input: Input) => string {
  const layout = useGameState((state) => state.system.keyboardLayout);
  return (input) => inputName(input, layout);
}

/** The key or button for a control, on the device last used. Nothing, if it has none there. */
export function KeyCap({ control }: { control: Control }): ReactNode {
  const device = useGameState((state) => state.device);
  const code = useGameState(({ preferences }) =>
    (isAction(control) ? preferences[device][control] : COMMANDS[control][device]).at(0),
  );
  const nameOf = useInputName();
  return code && <kbd className={device}>{nameOf({ device, code })}</kbd>;
}

function isAction(control: Control): control is Action {
  return ACTIONS.some((action) => action === control);
}
