import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../src/store/game.ts';
import { fail } from '../src/store/screens.ts';
import { selectLanguage, selectReducedMotion } from '../src/store/state.ts';
import { Boundary } from './common/Boundary.tsx';
import { GameContext } from './common/game-context.ts';
import { LanguageContext } from './common/Text.tsx';
import './common/theme.css';
import { PaintStageContext, type PaintStage } from './map/StagePicture.tsx';
import { ErrorScreen } from './menus/ErrorScreen.tsx';
import { Overlays } from './Overlays.tsx';
import { useLeaveGuard } from './terminal/leave-guard.ts';
import { SwatchesContext, type Swatches } from './workshop/swatches-context.ts';

interface Props {
  game: Game;
  /** Passed in, so that tests and stories can leave the canvas out. */
  scene?: ReactNode;
  paintStage?: PaintStage;
  swatches?: Swatches;
}

export function App({ game, scene, paintStage, swatches }: Props): ReactNode {
  const state = useStore(game.store);
  const { screen, stage, status, preferences, failure } = state;
  const language = selectLanguage(state);
  const main = useRef<HTMLElement>(null);
  useLeaveGuard(game);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.style.setProperty('--text-size', String(preferences.textSize / 100));
  }, [language, preferences.textSize]);

  // Focus comes back here from every dialog, which also switches an input method off.
  useEffect(() => {
    if (screen === 'play') main.current?.focus();
  }, [screen]);

  return (
    <GameContext value={game}>
      <LanguageContext value={language}>
        <main
          ref={main}
          tabIndex={-1}
          data-screen={screen}
          data-stage={stage.id}
          data-crystal={status.crystal}
          data-gate-open={status.gateOpen}
          data-cleared={status.cleared}
          data-muted={preferences.muted}
          data-reduced-motion={selectReducedMotion(state)}
        >
          <Boundary onError={(error) => fail(game, 'crash', error)}>
            {scene}
            <PaintStageContext value={paintStage}>
              <SwatchesContext value={swatches}>
                <Overlays />
              </SwatchesContext>
            </PaintStageContext>
          </Boundary>
          {failure && <ErrorScreen failure={failure} game={game} />}
        </main>
      </LanguageContext>
    </GameContext>
  );
}
