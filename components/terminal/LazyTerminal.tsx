import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { resume } from '../../src/store/screens.ts';
import { useGame } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';
import './LazyTerminal.css';
import { shortcutFor } from './shortcuts.ts';

const TerminalScreen = lazy(async () => {
  const module = await import('./TerminalScreen.tsx');
  return { default: module.TerminalScreen };
});

/** The terminal's screen, fetched when it is first opened. */
export function LazyTerminal(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <TerminalScreen />
    </Suspense>
  );
}

function Loading(): ReactNode {
  const game = useGame();
  const t = useText();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (shortcutFor(event) === 'close') resume(game);
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [game]);
  return <output className="terminal-loading">{t('editor.loading')}</output>;
}
