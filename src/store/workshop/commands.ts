// What the keys and buttons do to the selection, and to the pointer that the keyboard steers.
import { clamp, rect, type Point } from '../../game/geometry.ts';
import { sizeOf } from '../../workshop/document.ts';
import { copy, move, paste, readClip, remove, resize } from '../../workshop/edits.ts';
import { boundsOf, itemsNamed, itemsOf, middleOf } from '../../workshop/items.ts';
import { GRIDS, snap } from '../../workshop/snapping.ts';
import { codeInText } from '../incoming.ts';
import type { Desk } from './desk.ts';
import { edit, editFile, select } from './editing.ts';
import { openSource } from './library.ts';
import { cancelGesture, chooseTool, press, release } from './pointing.ts';
import { reveal } from './view.ts';

const BESIDE = { x: 40, y: 0 };
const POINTER_STEP = 20;

export function deleteSelected(desk: Desk): void {
  edit(desk, remove(desk.store.getState()));
}

export function duplicate(desk: Desk): void {
  const state = desk.store.getState();
  edit(desk, paste(state.file, copy(state), BESIDE));
}

/** As text for the clipboard, so that it can be pasted in another draft or window. */
export function selectedText({ store }: Desk): string | undefined {
  const clip = copy(store.getState());
  return clip.solids.length + clip.pieces.length > 0 ? JSON.stringify(clip) : undefined;
}

/** Copied parts land at the pointer, and a code opens as a draft. */
export function pasteText(desk: Desk, text: string): void {
  const { file, pointer, grid } = desk.store.getState();
  const clip = readClip(text);
  if (!clip) {
    const code = codeInText(text);
    if (code) openSource(desk, { code });
    return;
  }
  const areas = [...clip.solids, ...clip.pieces.map((piece) => piece.rect)];
  if (areas.length === 0) return;
  const { x, y } = middleOf(boundsOf(areas.map((area) => rect(...area))));
  edit(desk, paste(file, clip, { x: snap(pointer.x - x, grid), y: snap(pointer.y - y, grid) }));
}

export function selectAll(desk: Desk): void {
  select(
    desk,
    itemsOf(desk.store.getState().file).map(({ key }) => key),
  );
}

/** Also brings it into sight, and puts the pointer on it. */
export function goTo(desk: Desk, key: string): void {
  const [item] = itemsNamed(desk.store.getState().file, [key]);
  if (!item) return;
  select(desk, [key]);
  desk.store.setState({ pointer: middleOf(item.area) });
  reveal(desk, item.area);
}

export function selectNext(desk: Desk, step: 1 | -1): void {
  const { file, selection } = desk.store.getState();
  const items = itemsOf(file);
  const at = items.findIndex(({ key }) => key === selection.at(-1));
  goTo(desk, items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)!.key);
}

/** Moves or stretches the selection by one square. With none, or a tool in hand, the pointer moves. */
export function steer(desk: Desk, way: Point, isStretching: boolean): void {
  const state = desk.store.getState();
  const { file, selection, tool, grid } = state;
  const items = tool === 'select' ? itemsNamed(file, selection) : [];
  if (items.length === 0) return movePointer(desk, way, isStretching);
  const by = { x: way.x * (grid || 1), y: way.y * (grid || 1) };
  if (isStretching) {
    const stretch = (each: typeof file, item: (typeof items)[number]): typeof file => {
      const { x, y, width, height } = item.area;
      const area = rect(x, y, width + by.x, height + by.y);
      return area.width > 0 && area.height > 0 ? resize(each, item, area) : each;
    };
    editFile(desk, items.reduce(stretch, file), 'stretch');
  } else edit(desk, move(state, by), 'nudge');
  reveal(desk, itemsNamed(desk.store.getState().file, selection)[0].area);
}

export function movePointer(desk: Desk, way: Point, isFar: boolean): void {
  const { file, pointer } = desk.store.getState();
  const { width, height } = sizeOf(file);
  const step = POINTER_STEP * (isFar ? 5 : 1);
  const x = clamp(snap(pointer.x, POINTER_STEP) + way.x * step, 0, width);
  const y = clamp(snap(pointer.y, POINTER_STEP) + way.y * step, 0, height);
  desk.store.setState({ pointer: { x, y } });
  reveal(desk, rect(x - 30, y - 30, 60, 60));
}

export function clickAtPointer(desk: Desk, isAdding: boolean): void {
  press(desk, desk.store.getState().pointer, isAdding);
  release(desk, isAdding);
}

/** Drops one thing at a time: the drag, then the tool, then the selection. */
export function letGo(desk: Desk): void {
  const { gesture, tool, wireFrom } = desk.store.getState();
  if (gesture) cancelGesture(desk);
  else if (tool !== 'select' || wireFrom !== undefined) chooseTool(desk, 'select');
  else select(desk, []);
}

export function nextGrid({ store }: Desk): void {
  const at = GRIDS.findIndex((grid) => grid === store.getState().grid);
  store.setState({ grid: GRIDS[(at + 1) % GRIDS.length] });
}

export function nextRuler({ store }: Desk): void {
  const { ruler } = store.getState();
  store.setState({ ruler: ruler === undefined ? 'jump' : ruler === 'jump' ? 'bounce' : undefined });
}
