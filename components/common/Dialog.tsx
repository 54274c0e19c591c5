import {
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type ReactNode,
} from 'react';
import type { Direction } from '../../src/input/commands.ts';
import './Dialog.css';
import { activateFocused, firstControl, moveFocus, returnFocusAfterClicks } from './focus.ts';
import { GameContext } from './game-context.ts';

interface Props {
  label: string;
  /** The id of what a screen reader says after the label. */
  describedBy?: string;
  className?: string;
  /** For a dialog that is not laid out in rows. */
  onMove?: (direction: Direction) => void;
  children: ReactNode;
}

/**
 * A modal dialog whose focus also moves for the arrow keys and the pad. One that is mounted after
 * another hides it, and gives it its focus back on closing.
 */
export function Dialog({ label, describedBy, className = '', onMove, children }: Props): ReactNode {
  const game = useContext(GameContext);
  const dialog = useRef<HTMLDialogElement>(null);

  // A layout effect ends before its element is removed, while closing can still restore the focus.
  useLayoutEffect(() => {
    const root = dialog.current;
    if (!root) return undefined;
    const stop = returnFocusAfterClicks(root);
    root.showModal();
    firstControl(root)?.focus();
    return () => {
      stop();
      root.close();
    };
  }, []);

  const move = useEffectEvent((root: Element, direction: Direction) =>
    onMove ? onMove(direction) : moveFocus(root, direction),
  );
  useEffect(
    () =>
      game?.menu.listen((command) => {
        const root = dialog.current;
        if (!root || root !== [...document.querySelectorAll('dialog[open]')].at(-1)) return;
        if (command === 'confirm') return activateFocused(root);
        move(root, command);
        game.sounds.send('menu-move');
      }),
    [game],
  );

  // The store says which screen shows, so the browser must not close this on Esc.
  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-label={label}
      aria-describedby={describedBy}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
    >
      {children}
    </dialog>
  );
}
