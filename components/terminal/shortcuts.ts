import type { Direction } from '../../src/input/commands.ts';

export type Shortcut = 'close' | 'check' | 'hint' | 'buttons';

/** What Chromium and Safari report for a key that an input method has taken. */
const COMPOSITION_KEY_CODE = 229;

/** The Enter or Esc that ends a composition belongs to the input method, and is no shortcut. */
export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  if (event.isComposing || event.keyCode === COMPOSITION_KEY_CODE) return undefined;
  switch (event.key) {
    case 'Escape':
      return 'close';
    case 'F5':
      return 'check';
    case 'Enter':
      return event.ctrlKey || event.metaKey ? 'check' : undefined;
    case 'F1':
      return 'hint';
    case 'F6':
      return 'buttons';
    default:
      return undefined;
  }
}

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export function arrowFor(event: KeyboardEvent): Direction | undefined {
  return ARROWS[event.key];
}

/** Whether a key can only be meant for the code. Space works a button, and AltGr reports Ctrl+Alt. */
export function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if ((ctrlKey && !altKey) || metaKey) return key.toLowerCase() === 'v';
  return /^(\S|Backspace|Delete|Dead|Process)$/.test(key);
}
