import type { ReactNode } from 'react';
import { checkAnswer, editDraft, showHints } from '../../src/store/terminal-work.ts';
import { resume } from '../../src/store/screens.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Editor } from './Editor.tsx';

/** The editor, joined to the terminal in reach. CodeMirror and the judge load with this file. */
export function TerminalScreen(): ReactNode {
  const game = useGame();
  const { terminalInReach: id, terminalsAccepted } = useGameState((state) => state.status);
  const terminalWork = useGameState((state) => state.terminalWork);
  const device = useGameState((state) => state.device);
  if (!id) return null;
  return (
    <Editor
      id={id}
      work={terminalWork[id]}
      accepted={terminalsAccepted}
      device={device}
      onEdit={(body) => editDraft(game, id, body)}
      onCheck={(body) => checkAnswer(game, body)}
      onHints={(shown) => showHints(game, id, shown)}
      onClose={() => resume(game)}
    />
  );
}
