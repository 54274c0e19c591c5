import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import {
  checkAnswer,
  editDraft,
  selectLitTerminals,
  showHints,
  withKeptAnswer,
} from '../../src/store/terminal-work.ts';
import { runFunction, siteInReach, type FunctionSite } from '../../src/store/function-work.ts';
import { resume } from '../../src/store/screens.ts';
import { useGame, useGameState } from '../common/game-context.ts';
import { Editor } from './Editor.tsx';
import { FunctionEditor } from './FunctionEditor.tsx';

/** The editor, joined to the terminal in reach. CodeMirror and the judge load with this file. */
export function TerminalScreen(): ReactNode {
  const { store } = useGame();
  const [site] = useState(() => siteInReach(store.getState()));
  return site ? <FunctionScreen site={site} /> : <PuzzleScreen />;
}

function FunctionScreen({ site }: { site: FunctionSite }): ReactNode {
  const game = useGame();
  const work = useGameState(({ terminalWork }) => terminalWork[site.key]);
  const kept = useGameState(({ progress }) => progress.answers[site.key]?.body);
  const device = useGameState((state) => state.device);
  return (
    <FunctionEditor
      site={site}
      draft={withKeptAnswer(work, kept).draft}
      device={device}
      onEdit={(draft) => editDraft(game, site.key, draft)}
      onRun={(body, table) => runFunction(game, body, table)}
      onClose={() => resume(game)}
    />
  );
}

function PuzzleScreen(): ReactNode {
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
