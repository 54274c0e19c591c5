import type { Input } from './bindings.ts';

const NAMES = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['Escape', 'Esc'],
  ['ShiftLeft', 'L Shift'],
  ['ShiftRight', 'R Shift'],
  ['ControlLeft', 'L Ctrl'],
  ['ControlRight', 'R Ctrl'],
  ['AltLeft', 'L Alt'],
  ['AltRight', 'R Alt'],
  // A pad's buttons are named as on an Xbox pad.
  ['south', 'A'],
  ['east', 'B'],
  ['west', 'X'],
  ['north', 'Y'],
  ['left-bumper', 'LB'],
  ['right-bumper', 'RB'],
  ['left-trigger', 'LT'],
  ['right-trigger', 'RT'],
  ['left-stick', 'LS'],
  ['right-stick', 'RS'],
  ['select', 'Select'],
  ['start', 'Start'],
  ['left', '←'],
  ['right', '→'],
  ['up', '↑'],
  ['down', '↓'],
]);

/** What is printed on a key or button: the layout's own letter if it is known, else the US one. */
export function inputName({ code }: Input, layout?: ReadonlyMap<string, string>): string {
  const printed = layout?.get(code)?.trim().toUpperCase();
  return printed || (NAMES.get(code) ?? shortened(code));
}

/** A pad's other buttons and axes go by number: "#16", and "A2+" for one end of axis 2. */
function shortened(code: string): string {
  return code
    .replace(/^(Key|Digit)/, '')
    .replace('Numpad', 'Num ')
    .replace('button-', '#')
    .replace('axis-', 'A')
    .replace('-plus', '+')
    .replace('-minus', '−');
}

/** The letters on this keyboard's own keys, by code, where the platform tells them. */
export async function readKeyboardLayout(source: Navigator): Promise<ReadonlyMap<string, string>> {
  const { keyboard } = source as {
    keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
  };
  try {
    return new Map(await keyboard?.getLayoutMap());
  } catch {
    return new Map();
  }
}
