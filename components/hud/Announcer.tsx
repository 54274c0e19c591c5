import { useEffect, useRef, type ReactNode } from 'react';
import type { Game } from '../../src/store/game.ts';
import { selectIsTitleDemo } from '../../src/store/state.ts';
import { hasText } from '../../src/text/index.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { useText } from '../common/Text.tsx';

const LINES_KEPT = 4;

/** Spaced, so that they are read one by one. */
function digitsOnShow({ store }: Game): string {
  const oracles = store.getState().run.world.piecesOf('oracle');
  const shown = oracles.filter(({ state }) => state.shown);
  return shown.map(({ state }) => String(state.digits).split('').join(' ')).join(', ');
}

/** Tells a screen reader what the scene shows. An event is announced if the tables have a line for it. */
export function Announcer(): ReactNode {
  const game = useGame();
  const t = useText();
  const stage = useGameState((state) =>
    selectIsTitleDemo(state) || state.screen === 'workshop' ? undefined : state.stage,
  );
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const lines = log.current;
    if (!stage || !lines) return undefined;
    // A new element each time, so that the same news twice is read twice.
    const say = (text: string): void => {
      const line = Object.assign(document.createElement('p'), { textContent: text });
      lines.append(line);
      if (lines.childElementCount > LINES_KEPT) lines.firstChild?.remove();
    };
    say(t('announce.stage', { name: t.stage(stage.name) }));
    return game.events.listen((event) => {
      const key = `announce.${event}`;
      if (event === 'oracle') say(t('announce.oracle', { digits: digitsOnShow(game) }));
      else if (hasText(key)) say(t(key));
      if (event === 'clear' && stage.message) say(t.stage(stage.message));
    });
  }, [game, stage, t]);

  return <div ref={log} className="spoken-only" role="log" aria-live="polite" />;
}
