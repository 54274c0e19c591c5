import { createRoot } from 'react-dom/client';
import { App } from '../components/App.tsx';
import { LanguageContext } from '../components/common/Text.tsx';
import { ErrorScreen } from '../components/menus/ErrorScreen.tsx';
import { Scene } from '../components/scene/Scene.tsx';
import { createStillPainter } from '../components/scene/still.ts';
import { createSwatches } from '../components/scene/swatches.ts';
import { createPadPoller, padsOf } from './input/gamepad.ts';
import { attachKeyboard } from './input/keyboard.ts';
import { readKeyboardLayout } from './input/names.ts';
import { hostBridge } from './launch/bridge.ts';
import { causeOf } from './launch/cause.ts';
import { fetchGiven } from './launch/given.ts';
import { parsePageOptions } from './launch/options.ts';
import { reportToHost } from './launch/report.ts';
import { createSoundPlayer } from './sound/player.ts';
import { describeFault } from './stages/fault.ts';
import { STAGE_IDS, stageById } from './stages/index.ts';
import { createGame, type Game } from './store/game.ts';
import { watchGraphics } from './store/graphics.ts';
import { acceptStages, codeIn, followFile, watchFile } from './store/incoming.ts';
import { createLoop } from './store/loop.ts';
import { openCode } from './store/own-stage.ts';
import { followOtherTab, syncProgress } from './store/progress.ts';
import { createInputSink } from './store/routing.ts';
import { fail, showWorkshop, startStage } from './store/screens.ts';
import { noteFullScreen, updateSystem } from './store/settings.ts';
import { connectSound } from './store/sound.ts';
import type { Failure } from './store/state.ts';
import { keepScreenAwake } from './store/wake-lock.ts';
import { pickLanguage, translate } from './text/index.ts';
import { loadHasher } from './timeline/hasher.ts';

const root = createRoot(document.getElementById('root') ?? document.body);
const options = parsePageOptions(location.search, STAGE_IDS);
const host = hostBridge();
const language = pickLanguage(navigator.languages);
const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');

async function start(): Promise<void> {
  const game = createGame(
    { hasher: await loadHasher(), storage: () => localStorage, host },
    { language, reducedMotion: motionQuery.matches, fullScreen: false, keyboardLayout: new Map() },
  );
  syncProgress(game);
  game.store.subscribe(({ failure }) => failure && report(failure));
  await openFirstStage(game);

  // Nobody is at a capture or a visual test: it needs no input, no sound and no passing time.
  const begin = options.mode === 'play' ? attachPlayer(game) : undefined;
  const onDrawn = (): void => {
    reportToHost({ status: 'drawn' });
    begin?.();
  };
  const scene = <Scene game={game} mode={options.mode} onDrawn={onDrawn} />;
  const app = (
    <App
      game={game}
      scene={scene}
      swatches={createSwatches()}
      paintStage={createStillPainter(game.services.hasher)}
    />
  );
  root.render(options.mode === 'visual-test' ? scene : app);
}

async function openFirstStage(game: Game): Promise<void> {
  const { file, stage, unknownStage, watch } = options;
  const code = codeIn(location.hash);
  if (options.workshop && unknownStage === null) {
    if (code !== null) showWorkshop(game, { code });
    else if (file !== undefined) showWorkshop(game, { bytes: await fetchGiven('stage') });
    else showWorkshop(game, stage ? { file: stageById(stage).file } : undefined);
  } else if (code !== null) await openCode(game, code);
  else if (file !== undefined) {
    const lookAgain = await followFile(game, file, () => fetchGiven('stage'));
    // Its author comes back from a text editor.
    addEventListener('focus', () => void lookAgain());
  } else if (stage) startStage(game, stage);
  else if (unknownStage !== null) fail(game, 'stage', unknownStage);
  if (watch !== undefined) await watchFile(game, watch, () => fetchGiven('script'));
}

/** Starts input. Time and sound begin when what this returns is called, at the first frame. */
function attachPlayer(game: Game): () => void {
  const sound = createSoundPlayer();
  const wake = (): void => sound.wake();
  connectSound(game, sound);
  // A browser lets sound begin only once the player has done something.
  addEventListener('keydown', wake, true);
  addEventListener('pointerdown', wake, true);
  game.sounds.listen(wake);

  followSystem(game);
  watchGraphics(game, document);
  acceptStages(game, window);
  keepScreenAwake(game, navigator.wakeLock);
  const sink = createInputSink(game);
  attachKeyboard(window, sink);
  const pollPads = createPadPoller(padsOf(window), sink);
  let advance: ((now: number) => void) | undefined;
  requestAnimationFrame(function onFrame(now) {
    requestAnimationFrame(onFrame);
    pollPads(now);
    advance?.(now);
  });
  return () => {
    advance = createLoop(game);
    // Starting sound takes a processor that the first frame may still need.
    setTimeout(wake);
  };
}

function followSystem(game: Game): void {
  const readLayout = async (): Promise<void> =>
    updateSystem(game, { keyboardLayout: await readKeyboardLayout(navigator) });
  void readLayout();
  addEventListener('focus', () => void readLayout());
  motionQuery.addEventListener('change', ({ matches }) => {
    updateSystem(game, { reducedMotion: matches });
  });
  const noteHidden = (): void => updateSystem(game, { hidden: document.hidden });
  noteHidden();
  document.addEventListener('visibilitychange', noteHidden);
  addEventListener('storage', (change) => followOtherTab(game, change));
  host.watchFullScreen((fullScreen) => noteFullScreen(game, fullScreen));
  if (game.store.getState().preferences.fullScreen) host.setFullScreen(true);
}

function report({ cause, detail, faults }: Failure): void {
  const english = translate.bind(null, 'en');
  const why = faults ? describeFault(faults[0], english) : detail;
  reportToHost({ status: 'failed', cause: `${english(`error.${cause}`)} (${why})` });
}

start().catch((error: unknown) => {
  const failure: Failure = { cause: 'crash', detail: causeOf(error) };
  report(failure);
  root.render(
    <LanguageContext value={language}>
      <main data-screen="error">
        <ErrorScreen failure={failure} />
      </main>
    </LanguageContext>,
  );
});
