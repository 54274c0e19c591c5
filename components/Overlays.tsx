import type { ReactNode } from 'react';
import { selectIsTitleDemo } from '../src/store/state.ts';
import { useGameState } from './common/game-context.ts';
import { Ending } from './ending/Ending.tsx';
import { Announcer } from './hud/Announcer.tsx';
import { Hud } from './hud/Hud.tsx';
import { WorldMap } from './map/WorldMap.tsx';
import { LeaveQuestion } from './menus/LeaveQuestion.tsx';
import { Pause } from './menus/Pause.tsx';
import { Settings } from './menus/Settings.tsx';
import { Title } from './menus/Title.tsx';
import { LazyTerminal } from './terminal/LazyTerminal.tsx';
import { LazyWorkshop } from './workshop/LazyWorkshop.tsx';

/** The DOM for the screen that is showing. */
export function Overlays(): ReactNode {
  const screen = useGameState((state) => state.screen);
  const returnTo = useGameState((state) => state.returnTo);
  const titleDemo = useGameState(selectIsTitleDemo);
  // The menu that opened these stays mounted beneath them, to take its focus back.
  const base = screen === 'stages' || screen === 'settings' ? returnTo : screen;

  return (
    <>
      {!titleDemo && screen !== 'workshop' && <Hud />}
      {base === 'title' && <Title />}
      {base === 'pause' && <Pause />}
      {base === 'ending' && <Ending />}
      {screen === 'stages' && <WorldMap />}
      {screen === 'settings' && <Settings />}
      {screen === 'editor' && <LazyTerminal />}
      {screen === 'workshop' && <LazyWorkshop />}
      <LeaveQuestion />
      <Announcer />
    </>
  );
}
