import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import {
  checkAnswer,
  editDraft,
  selectLitTerminals,
  showHints,
  withKeptAnswer,
} from '../../src/store/terminal-work.ts';
import { resume } from '../../src/store/screens.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Editor } from './Editor.tsx';

/** The editor, joined to the terminal in reach. CodeMirror and the judge load with this file. */
export function TerminalScreen(): ReactNode {
  const game = useGame();
  const id = useGameState(({ status }) => status.terminalInReach);
  const lit = useGameState(useShallow(selectLitTerminals));
  const terminalWork = useGameState((state) => state.terminalWork);
  const answers = useGameState(({ progress }) => progress.answers);
  const device = useGameState((state) => state.device);
  if (!id) return null;
  return (
    <Editor
      id={id}
      work={withKeptAnswer(terminalWork[id], answers[id]?.body)}
      lit={lit}
      device={device}
      onEdit={(draft) => editDraft(game, id, draft)}
      onCheck={(body) => checkAnswer(game, body)}
      onHints={(shown) => showHints(game, id, shown)}
      onClose={() => resume(game)}
    />
  );
}
