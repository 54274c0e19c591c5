import type { InputSink } from './commands.ts';

/** Sends keys to the sink by physical position. Returns the way to stop. */
export function attachKeyboard(target: Window, sink: InputSink): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const down = new Set<string>();

  // Capturing, so that a key is judged by the screen that it was pressed on.
  target.addEventListener(
    'keydown',
    (event) => {
      if (wouldLoseTheRun(event)) event.preventDefault();
      // The system's shortcuts stay its own.
      if (event.metaKey) return;
      down.add(event.code);
      const input = { device: 'keyboard', code: event.code } as const;
      if (event.repeat ? sink.repeat(input) : sink.press(input)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true, signal },
  );
  target.addEventListener(
    'keyup',
    (event) => {
      // macOS sends no release for a key that comes up while Cmd is down.
      for (const code of event.key === 'Meta' ? down : [event.code]) {
        down.delete(code);
        sink.release({ device: 'keyboard', code });
      }
    },
    { capture: true, signal },
  );
  target.addEventListener('blur', () => sink.lose('keyboard'), { signal });
  target.document.addEventListener(
    'visibilitychange',
    () => {
      if (target.document.hidden) sink.lose('keyboard');
    },
    { signal },
  );
  return () => stop.abort();
}

/** A browser reloads or closes on these, and R and W are rewind and jump. AltGr reports Ctrl+Alt. */
function wouldLoseTheRun({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return key === 'F5' || ((ctrlKey || metaKey) && !altKey && /^[rw]$/i.test(key));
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
