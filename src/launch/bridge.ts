/** All that the page may ask of the desktop shell. */
export interface ShellBridge {
  quit(): void;
  setFullScreen(on: boolean): void;
  /** Calls back soon with the present state, then on every change. Returns the way to stop. */
  watchFullScreen(listener: (on: boolean) => void): () => void;
}

/** It has no `quit` where the page may not close its window. */
export type Host = Omit<ShellBridge, 'quit'> & { quit?: () => void };

declare global {
  interface Window {
    /** Put there by the preload script; absent in a browser. */
    unrunShell?: ShellBridge;
  }
}

const browserBridge: Host = {
  setFullScreen(on) {
    const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // A browser may refuse, as without a key press. Watchers then see no change.
    change.catch(() => {});
    // In full screen a browser keeps Esc for itself, and Ctrl+W closes it, unless they are locked.
    const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
    if (on) keyboard?.lock(['Escape', 'KeyW', 'KeyR']).catch(() => {});
  },
  watchFullScreen(listener) {
    const tell = (): void => listener(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', tell);
    tell();
    return () => document.removeEventListener('fullscreenchange', tell);
  },
};

/** The desktop shell, or the nearest that a browser offers. */
export function hostBridge(): Host {
  if (window.unrunShell) return window.unrunShell;
  // A browser lets a page close only a window that has never shown another.
  return history.length === 1 ? { ...browserBridge, quit: () => window.close() } : browserBridge;
}
