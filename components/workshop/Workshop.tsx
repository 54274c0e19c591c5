import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { deskOf, sitDown } from '../../src/store/workshop/library.ts';
import { useGame } from '../common/game-context.ts';
import { Board } from './Board.tsx';
import { DeskContext } from './desk-context.ts';
import { DraftsDialog } from './DraftsDialog.tsx';
import { Inspector } from './Inspector.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { Palette } from './Palette.tsx';
import { Problems } from './Problems.tsx';
import { pageServices } from './services.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { attachShortcuts } from './shortcuts.ts';
import { SolverPanel } from './SolverPanel.tsx';
import { TopBar } from './TopBar.tsx';
import './Workshop.css';
import './Foot.css';

/** The panels round the board. The game's own picture shows through the board. */
export function Workshop(): ReactNode {
  const game = useGame();
  const [desk] = useState(() => deskOf(game, pageServices(game)));
  const dialog = useStore(desk.store, (state) => state.dialog);
  useLayoutEffect(() => sitDown(desk), [desk]);
  useEffect(() => attachShortcuts(desk, document), [desk]);

  return (
    <DeskContext value={desk}>
      <div className="workshop">
        <TopBar />
        <Palette />
        <Board />
        <Inspector />
        <div className="workshop-foot">
          <Problems />
          <SolverPanel />
        </div>
        {dialog === 'drafts' && <DraftsDialog />}
        {dialog === 'share' && <ShareDialog />}
        {dialog === 'keys' && <KeysDialog />}
      </div>
    </DeskContext>
  );
}
