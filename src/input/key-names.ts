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
]);

/** What is printed on a key: the layout's own letter if it is known, else the US one. */
export function keyName(code: string, layout: ReadonlyMap<string, string>): string {
  const printed = layout.get(code)?.trim().toUpperCase();
  return printed || (NAMES.get(code) ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num '));
}
