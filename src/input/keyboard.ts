import type { InputSink } from './commands.ts';

/** Each is a pair of keys, and Windows reports only the last release of the two Shifts. */
const MODIFIERS = ['Shift', 'Control', 'Alt'];

/** Sends keys to the sink by physical position. Returns a function that detaches. */
export function attachKeyboard(target: Window, sink: InputSink): () => void {
  const stop = new AbortController();
  // Capturing, so that a key is judged by the screen that it was pressed on.
  const options = { capture: true, signal: stop.signal };
  /** The meaning (`KeyboardEvent.key`) of each position that is down. */
  const down = new Map<string, string>();

  const release = (code: string): void => {
    down.delete(code);
    sink.release({ device: 'keyboard', code });
  };
  const releaseAll = (): void => {
    for (const code of down.keys()) release(code);
  };
  const releaseLiftedModifiers = (event: KeyboardEvent): void => {
    for (const [code, key] of down) {
      if (MODIFIERS.includes(key) && !event.getModifierState(key)) release(code);
    }
  };
  const lose = (): void => sink.lose('keyboard');

  const onKeyDown = (event: KeyboardEvent): void => {
    releaseLiftedModifiers(event);
    if (reloadsOrClosesPage(event)) event.preventDefault();
    // Cmd and Windows-key shortcuts are left to the system.
    if (event.metaKey) return;
    down.set(event.code, event.key);
    const input = { device: 'keyboard', code: event.code } as const;
    if (event.repeat ? sink.repeat(input) : sink.press(input)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    release(event.code);
    releaseLiftedModifiers(event);
    // macOS sends no release for a key that comes up while Cmd is down.
    if (event.key === 'Meta') releaseAll();
  };
  const onContextMenu = (event: MouseEvent): void => {
    // Only a dialog has text to copy or paste.
    if (!target.document.querySelector('dialog[open]')) event.preventDefault();
    // The menu swallows releases, and a browser can be set to show it whatever the page says.
    releaseAll();
  };

  target.addEventListener('keydown', onKeyDown, options);
  target.addEventListener('keyup', onKeyUp, options);
  target.addEventListener('contextmenu', onContextMenu, options);
  // Not capturing: that would hear every control's blur too.
  target.addEventListener('blur', lose, { signal: stop.signal });
  target.addEventListener('visibilitychange', () => target.document.hidden && lose(), options);
  return () => stop.abort();
}

/** A browser reloads or closes on these, and R and W are rewind and jump. AltGr reports Ctrl+Alt. */
function reloadsOrClosesPage({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // On a layout without Latin letters, a browser's shortcuts go by position.
  const letter = /^[a-z]$/i.test(key) ? key : code.replace('Key', '');
  return key === 'F5' || ((ctrlKey || metaKey) && !altKey && /^[rw]$/i.test(letter));
}
