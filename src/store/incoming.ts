// The ways that a player's own stage reaches the page: named at launch, pasted, dropped or linked.
import { ScriptError } from '../game/script.ts';
import { decodeText } from '../stages/decode.ts';
import type { Fault } from '../stages/fault.ts';
import { LIMITS } from '../stages/limits.ts';
import type { Game } from './game.ts';
import { leave } from './leaving.ts';
import { openCode, openFile, showFaults } from './own-stage.ts';
import { pause, watchScript } from './screens.ts';
import type { Screen } from './state.ts';

/** The terminal's editor takes pasted and dropped text for itself. */
const PASTE_SCREENS: readonly Screen[] = ['title', 'stages', 'error'];
const DROP_SCREENS: readonly Screen[] = [...PASTE_SCREENS, 'play', 'pause', 'settings', 'ending'];

type ReadFile = () => Promise<Uint8Array | undefined>;

/** Opens what is pasted, dropped or put in the address. Returns the way to stop. */
export function acceptStages(game: Game, target: Window): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const isOn = (screens: readonly Screen[]): boolean =>
    screens.includes(game.store.getState().screen);
  const openAfterAsking = (open: () => Promise<void>): void => {
    pause(game);
    if (isOn(['error'])) void open();
    else leave(game, 'stage', () => void open());
  };

  const onPaste = ({ clipboardData }: ClipboardEvent): void => {
    const code = codeInText(clipboardData?.getData('text/plain') ?? '');
    if (code && isOn(PASTE_SCREENS)) openAfterAsking(() => openCode(game, code));
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !isOn(DROP_SCREENS)) return;
    // A browser would show the file in the game's place.
    event.preventDefault();
    openAfterAsking(async () => openFile(game, file.name, await bytesOf(file)));
  };
  const onHashChange = (): void => {
    const code = codeIn(target.location.hash);
    if (code !== null) openAfterAsking(() => openCode(game, code));
  };

  target.addEventListener('paste', onPaste, options);
  target.addEventListener('dragover', (event) => event.preventDefault(), options);
  target.addEventListener('drop', onDrop, options);
  target.addEventListener('hashchange', onHashChange, options);
  return () => stop.abort();
}

/** A pasted code often comes with a few words or an address before it. */
export function codeInText(text: string): string | undefined {
  const start = text.search(/unrun\d+\./i);
  return start < 0 ? undefined : text.slice(start);
}

export function codeIn(hash: string): string | null {
  return new URLSearchParams(hash.slice(1)).get('code');
}

/** One byte past the limit is enough for the reader to refuse a file of any size. */
export async function bytesOf(file: Blob): Promise<Uint8Array | undefined> {
  try {
    return new Uint8Array(await file.slice(0, LIMITS.bytes + 1).arrayBuffer());
  } catch {
    return undefined;
  }
}

/**
 * Opens a file, and gives the way to look at it again. That opens it anew if it has been edited,
 * unless the player has gone on to another stage.
 */
export async function followFile(
  game: Game,
  name: string,
  read: ReadFile,
): Promise<() => Promise<void>> {
  const onShow = (): unknown => {
    const { failure, stage } = game.store.getState();
    return failure?.cause === 'file' ? failure : stage;
  };
  let bytes = await read();
  await openFile(game, name, bytes);
  let opened = onShow();

  return async () => {
    const now = await read();
    // A file that has gone takes no run with it.
    if (!now || onShow() !== opened || now.join() === bytes?.join()) return;
    bytes = now;
    await openFile(game, name, bytes);
    opened = onShow();
  };
}

/** Shows a script file being played on the stage that is open. */
export async function watchFile(game: Game, name: string, read: ReadFile): Promise<void> {
  const refuse = (fault: Omit<Fault, 'path'>): void =>
    showFaults(game, 'script', name, [{ path: [], ...fault }]);
  const bytes = await read();
  if (game.store.getState().screen !== 'play') return;
  const script = bytes && decodeText(bytes);
  if (script === undefined)
    return refuse({ problem: bytes ? 'fault.notText' : 'fault.unreadable' });
  try {
    await watchScript(game, script);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    refuse({ line: error.line, problem: error.problem, params: error.params });
  }
}
