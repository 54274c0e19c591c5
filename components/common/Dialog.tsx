import { useContext, useEffect, useRef, type ReactNode } from 'react';
import './Dialog.css';
import { activateFocused, cycleFocus, firstControl, moveFocus } from './focus.ts';
import { GameContext } from './game-context.ts';

interface Props {
  label: string;
  className?: string;
  /** Another dialog is open over this one, which hides and later takes its focus back. */
  covered?: boolean;
  children: ReactNode;
}

/** Holds the focus while it is open, and moves it for the arrow keys and the pad. */
export function Dialog({ label, className = '', covered = false, children }: Props): ReactNode {
  const game = useContext(GameContext);
  const dialog = useRef<HTMLDialogElement>(null);
  const lastFocused = useRef<HTMLElement>(null);

  useEffect(() => {
    const root = dialog.current;
    if (!root || covered) return undefined;
    const refocus = (): void =>
      (lastFocused.current?.isConnected ? lastFocused.current : firstControl(root))?.focus();

    const stop = new AbortController();
    const { signal } = stop;
    root.addEventListener(
      'focusin',
      ({ target }) => {
        if (target instanceof HTMLElement) lastFocused.current = target;
      },
      { signal },
    );
    // A click on bare background would otherwise leave the keyboard with nothing to work.
    document.addEventListener(
      'click',
      () => {
        const selecting = document.getSelection()?.isCollapsed === false;
        if (!selecting && !root.contains(document.activeElement)) refocus();
      },
      { signal },
    );
    document.addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Tab' || event.defaultPrevented) return;
        event.preventDefault();
        cycleFocus(root, event.shiftKey ? -1 : 1);
      },
      { signal },
    );
    const stopMenu = game?.menu.listen((command) => {
      if (command === 'confirm') return activateFocused(root);
      moveFocus(root, command);
      game.sounds.send('menu-move');
    });
    refocus();

    return () => {
      stop.abort();
      stopMenu?.();
    };
  }, [covered, game]);

  return (
    <dialog
      ref={dialog}
      open={!covered}
      className={`dialog ${className}`}
      aria-label={label}
      aria-modal="true"
    >
      {children}
    </dialog>
  );
}
