import { terminalInReach } from '../game/facts.ts';
import { acceptTerminal } from '../game/run.ts';
import { judge } from '../terminals/judge.ts';
import { onOneLine } from '../terminals/one-line.ts';
import { PUZZLES, type TerminalId } from '../terminals/puzzles.ts';
import { scriptOfAttempt } from './attempts.ts';
import type { Game } from './game.ts';
import { publish } from './play.ts';
import { keepAnswer } from './progress.ts';
import type { Draft, State, TerminalWork } from './state.ts';

// Only the editor imports this file, so the judge loads with it and not with the first frame.

const NO_WORK: TerminalWork = { hintsShown: 0 };

function updateWork({ store }: Game, id: string, changes: Partial<TerminalWork>): void {
  const { terminalWork } = store.getState();
  store.setState({
    terminalWork: { ...terminalWork, [id]: { ...NO_WORK, ...terminalWork[id], ...changes } },
  });
}

export function selectLitTerminals({ run }: State): TerminalId[] {
  const terminals = run.world.piecesOf('terminal');
  return terminals.filter(({ state }) => state.accepted).map(({ spec }) => spec.puzzle);
}

/** Until a terminal is edited in this sitting, it opens on the answer that was kept for it. */
export function withKeptAnswer(work: TerminalWork = NO_WORK, body?: string): TerminalWork {
  return work.draft || body === undefined ? work : { ...work, draft: { body, isTyped: false } };
}

export function editDraft(game: Game, id: string, draft: Draft): void {
  updateWork(game, id, { draft, verdict: undefined });
  keepAnswer(game, id, draft.body);
}

export function showHints(game: Game, id: TerminalId, hintsShown: number): void {
  updateWork(game, id, { hintsShown });
}

/** Judges a body for the terminal in reach. A right answer lights it, the first time only. */
export function checkAnswer(game: Game, body: string): void {
  const { run } = game.store.getState();
  const terminal = terminalInReach(run.world);
  if (!terminal) return;
  const id = terminal.spec.puzzle;
  const verdict = judge(id, body);
  updateWork(game, id, { verdict });
  if (verdict.verdict !== 'correct') return game.sounds.send('refused');
  scriptOfAttempt(run).answer(onOneLine(PUZZLES[id], body));
  publish(game, acceptTerminal(run, terminal));
}
