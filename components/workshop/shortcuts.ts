import { toggleMute } from '../../src/store/settings.ts';
import * as commands from '../../src/store/workshop/commands.ts';
import type { Desk } from '../../src/store/workshop/desk.ts';
import { redoEdit, undoEdit } from '../../src/store/workshop/editing.ts';
import { openFile, showDialog } from '../../src/store/workshop/library.ts';
import { chooseTool } from '../../src/store/workshop/pointing.ts';
import { playDraft, playFromPointer } from '../../src/store/workshop/trial.ts';
import { fit, zoom } from '../../src/store/workshop/view.ts';
import { focusBoard } from './desk-context.ts';

type Shortcut = (desk: Desk, isShifted: boolean) => void;

export const ZOOM_STEP = 1.25;

const undoOrRedo: Shortcut = (desk, isShifted) => (isShifted ? redoEdit : undoEdit)(desk);

/** These work with Ctrl or Cmd held, and without. */
const EDITS: Record<string, Shortcut> = {
  z: undoOrRedo,
  y: redoEdit,
  d: commands.duplicate,
  a: commands.selectAll,
};

const ANYWHERE: Record<string, Shortcut> = {
  ...EDITS,
  p: (desk, isShifted) => (isShifted ? playFromPointer : playDraft)(desk),
  v: (desk) => chooseTool(desk, 'select'),
  w: (desk) => chooseTool(desk, 'wire'),
  s: (desk) => chooseTool(desk, 'solid'),
  n: (desk, isShifted) => commands.selectNext(desk, isShifted ? -1 : 1),
  g: commands.nextGrid,
  j: commands.nextRuler,
  m: ({ game }) => toggleMute(game),
  b: focusBoard,
  i: () => document.querySelector<HTMLElement>('.inspector :is(input, textarea, button)')?.focus(),
  t: () => document.querySelector<HTMLElement>('.palette [tabindex="0"]')?.focus(),
  '+': (desk) => zoom(desk, ZOOM_STEP),
  '=': (desk) => zoom(desk, ZOOM_STEP),
  '-': (desk) => zoom(desk, 1 / ZOOM_STEP),
  '0': fit,
  '?': (desk) => showDialog(desk, 'keys'),
  delete: commands.deleteSelected,
  backspace: commands.deleteSelected,
};

function arrows(act: typeof commands.steer): Record<string, Shortcut> {
  return {
    arrowleft: (desk, isShifted) => act(desk, { x: -1, y: 0 }, isShifted),
    arrowright: (desk, isShifted) => act(desk, { x: 1, y: 0 }, isShifted),
    arrowup: (desk, isShifted) => act(desk, { x: 0, y: -1 }, isShifted),
    arrowdown: (desk, isShifted) => act(desk, { x: 0, y: 1 }, isShifted),
  };
}

const CHORDS = { ...EDITS, ...arrows(commands.movePointer) };

const ON_BOARD: Record<string, Shortcut> = {
  ...ANYWHERE,
  ...arrows(commands.steer),
  enter: commands.clickAtPointer,
  ' ': commands.clickAtPointer,
};

function isIn(selector: string, { target }: Event): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: Event): boolean {
  return isIn(
    'textarea, select, input:not([type="checkbox"], [type="radio"], [type="range"])',
    event,
  );
}

/** Keys, the clipboard and dropped files. Returns the way to stop. */
export function attachShortcuts(desk: Desk, target: Document): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const isBusy = (event: Event): boolean => {
    const { dialog, gesture } = desk.store.getState();
    return dialog !== undefined || gesture !== undefined || isTyping(event);
  };

  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      if (desk.store.getState().dialog) return showDialog(desk, undefined);
      if (!isTyping(event)) commands.letGo(desk);
      return focusBoard();
    }
    if (event.altKey || isBusy(event)) return;
    const isChord = event.ctrlKey || event.metaKey;
    const table = isChord ? CHORDS : isIn('.board-surface', event) ? ON_BOARD : ANYWHERE;
    // On a layout without Latin letters, or with an input method on, a letter goes by its position.
    const isLatin = /^[ -~]$/.test(event.key) || !event.code.startsWith('Key');
    const shortcut = table[(isLatin ? event.key : event.code.slice(3)).toLowerCase()];
    if (!shortcut) return;
    event.preventDefault();
    shortcut(desk, event.shiftKey);
  };
  const onCopy = (event: ClipboardEvent): void => {
    const text = commands.selectedText(desk);
    if (isBusy(event) || text === undefined) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut') commands.deleteSelected(desk);
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (!isBusy(event)) commands.pasteText(desk, event.clipboardData?.getData('text/plain') ?? '');
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(desk, file);
  };

  target.addEventListener('keydown', onKey, options);
  target.addEventListener('copy', onCopy, options);
  target.addEventListener('cut', onCopy, options);
  target.addEventListener('paste', onPaste, options);
  target.addEventListener('drop', onDrop, options);
  return () => stop.abort();
}
