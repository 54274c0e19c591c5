import { Replay, TRUSTING, type Judge } from '../game/replay.ts';
import { Run } from '../game/run.ts';
import { MOST_SEED, parseScript, type Step } from '../game/script.ts';
import { stageAfter, stageById, worldOf } from '../stages/index.ts';
import type { Stage } from '../stages/stage.ts';
import { titleOf } from '../terminals/frame.ts';
import { PUZZLES } from '../terminals/puzzles.ts';
import { judgeFor, loadJudge, needsJudge, titleDemo } from './demo.ts';
import type { Game } from './game.ts';
import { selectTrial } from './state.ts';
import type { Answer, BehindMap, Failure, Screen, State } from './state.ts';
import { canOpenTerminal, FRESH_STATUS, statusOf } from './status.ts';

// Every way from one screen to another.

export function show(game: Game, screen: Screen, changes: Partial<State> = {}): void {
  game.controls.keepOnlyDirections();
  game.ticksAtRest = 0;
  game.store.setState({
    screen,
    listening: undefined,
    leaving: undefined,
    failure: undefined,
    ...changes,
  });
}

export function showTitle(game: Game): void {
  show(game, 'title', titleDemo(game.services.hasher));
}

export function showWorkshop(game: Game, workshopSource?: State['workshopSource']): void {
  show(game, 'workshop', { workshopSource, demo: undefined, status: FRESH_STATUS });
}

export function startStage(game: Game, id: string): void {
  playStage(game, stageById(id));
}

export function playStage(game: Game, stage: Stage): void {
  const hasLots = stage.pieces.some(({ kind }) => kind === 'oracle');
  const seed = hasLots ? 1 + Math.floor(Math.random() * MOST_SEED) : 0;
  const run = new Run(stage, game.services.hasher, [], seed);
  const status = statusOf(run);
  const terminalWork = withoutVerdicts(game.store.getState().terminalWork);
  show(game, 'play', {
    stage,
    run,
    status,
    terminalWork,
    demo: undefined,
    result: undefined,
    beforeReset: undefined,
  });
}

/** A new run's terminals are dark, whatever was said of their drafts. */
function withoutVerdicts(terminalWork: State['terminalWork']): State['terminalWork'] {
  return Object.fromEntries(
    Object.entries(terminalWork).map(([key, work]) => [key, { ...work, verdict: undefined }]),
  );
}

/** The stage that a clear leads to. An ending follows the main stages, and the last of all. */
export function selectNextStage({ stage }: State): string | undefined {
  const next = stageAfter(stage);
  return next && worldOf(stage)?.id === 'main' && worldOf(next)?.id !== 'main'
    ? undefined
    : next?.id;
}

export function goOn(game: Game): void {
  const next = selectNextStage(game.store.getState());
  if (selectTrial(game.store.getState())) showWorkshop(game);
  else if (next) startStage(game, next);
  else if (worldOf(game.store.getState().stage)) show(game, 'ending');
  else showTitle(game);
}

/** Also ends a watched solution, and puts the player's own run back. */
export function pause(game: Game): void {
  const { screen, demo, run } = game.store.getState();
  if (screen !== 'play') return;
  if (demo?.behindMap) return show(game, 'stages', demo.behindMap);
  if (selectTrial(game.store.getState())?.from === 'script') return showWorkshop(game);
  const own = demo?.waiting ?? run;
  // A clear that was being played back goes back to its card.
  show(game, demo && own.world.state.cleared ? 'play' : 'pause', {
    run: own,
    status: statusOf(own),
    demo: undefined,
  });
}

export function resume(game: Game): void {
  show(game, 'play');
}

export function showStageHints({ store }: Game, count: number): void {
  const { stage, hintsShown } = store.getState();
  store.setState({ hintsShown: { ...hintsShown, [stage.id]: count } });
}

export function watchSolution(game: Game): void {
  const { stage } = game.store.getState();
  const script = stage.solution ?? '';
  if (worldOf(stage) && !needsJudge(stage)) watch(game, parseScript(script), TRUSTING);
  else watchScript(game, script).catch((error: unknown) => fail(game, 'crash', error));
}

/** For a script that no test vouches for: its answers go to the judge. */
export async function watchScript(game: Game, script: string): Promise<void> {
  const steps = parseScript(script);
  watch(game, steps, await judgeFor(steps));
}

/** Plays the clear that is on show again, from its start. */
export function watchClear(game: Game): void {
  const script = game.store.getState().result?.script ?? '';
  watchScript(game, script).catch((error: unknown) => fail(game, 'crash', error));
}

/** Plays a built-in stage's solution, and then comes back to the map with whatever lay behind it. */
export function watchFromMap(game: Game, watched: Stage): void {
  const begin = (judge: Judge): void => {
    const { screen, stage, run, status, demo } = game.store.getState();
    if (screen !== 'stages') return;
    watch(game, parseScript(watched.solution ?? ''), judge, watched, { stage, run, status, demo });
  };
  if (needsJudge(watched)) loadJudge().then(begin, (error: unknown) => fail(game, 'crash', error));
  else begin(TRUSTING);
}

function watch(
  game: Game,
  steps: readonly Step[],
  judge: Judge,
  stage = game.store.getState().stage,
  behindMap?: BehindMap,
): void {
  const { run, demo: onShow } = game.store.getState();
  const waiting = onShow?.waiting ?? run;
  const showAnswer = (answer: Answer): void => game.store.setState({ demo: { ...demo, answer } });
  const replay: Replay = new Replay(stage, steps, game.services.hasher, {
    accepts(puzzle, body) {
      showAnswer({ title: PUZZLES[puzzle].title, body });
      return judge.accepts(puzzle, body);
    },
    tabulate(signature, body) {
      showAnswer({ title: titleOf(signature), body });
      return judge.tabulate(signature, body);
    },
  });
  const demo = { replay, waiting, behindMap };
  show(game, 'play', { stage, run: replay.run, status: FRESH_STATUS, demo });
}

export function openMenu(game: Game, screen: 'stages' | 'settings'): void {
  show(game, screen, { returnTo: game.store.getState().screen, mapStage: undefined });
}

export function openEditor(game: Game): void {
  const { status } = game.store.getState();
  if (canOpenTerminal(status)) show(game, 'editor');
}

export function goBack(game: Game): void {
  const { screen, returnTo, leaving } = game.store.getState();
  if (leaving) show(game, screen);
  else if (screen === 'stages' || screen === 'settings') show(game, returnTo);
  else if (screen === 'pause' || screen === 'editor') resume(game);
  else if (screen === 'ending' || screen === 'workshop') showTitle(game);
}

/** The first failure stands, since later ones are usually its consequences. */
export function fail(game: Game, cause: Failure['cause'], reason: unknown): void {
  if (game.store.getState().failure) return;
  const detail = reason instanceof Error ? reason.message : String(reason);
  show(game, 'error', { failure: { cause, detail } });
}
