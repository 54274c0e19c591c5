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
