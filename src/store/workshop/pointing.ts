// A press, a drag and a release on the board, in the stage's px. A whole drag is one edit.
import type { Point } from '../../game/geometry.ts';
import { gestureAt, outcomeOf, wired, type Tool } from '../../workshop/gestures.ts';
import { itemsNamed } from '../../workshop/items.ts';
import { selectShown, tell, type Desk } from './desk.ts';
import { edit, paint, select } from './editing.ts';

/** In CSS px. A press that wanders less than this is a click. */
const DRAG_START = 4;
/** Past so many solids and pieces, a drag moves outlines, and the painter catches up at the drop. */
const MOST_PAINTED_LIVE = 40;
/** Dressing terrain is slow, so a solid's outline leads, and its walls follow when it has paused this long. */
const DRESS_AFTER_MS = 80;

export function chooseTool({ store }: Desk, tool: Tool): void {
  store.setState({ tool, wireFrom: undefined, notice: undefined });
}

/** With `isAdding`, what is pressed joins the selection, or leaves it. */
export function press(desk: Desk, pointer: Point, isAdding = false): void {
  const state = desk.store.getState();
  const { tool, view, selection } = state;
  const gesture = gestureAt(state, tool, pointer, 1 / view.scale);
  if (gesture.type === 'box' && !isAdding) select(desk, []);
  if (gesture.type === 'move') {
    const { key } = gesture.item;
    if (!selection.includes(key)) select(desk, isAdding ? [...selection, key] : [key]);
    else if (isAdding) return select(desk, selection.toSpliced(selection.indexOf(key), 1));
  }
  desk.store.setState({ pointer, gesture, notice: undefined });
}

export function pointTo(desk: Desk, pointer: Point, isOffGrid = false): void {
  const state = desk.store.getState();
  const { gesture, dragged, view, grid } = state;
  const gone = gesture && Math.hypot(pointer.x - gesture.from.x, pointer.y - gesture.from.y);
  if (!gesture || (!dragged && gone! * view.scale < DRAG_START))
    return desk.store.setState({ pointer });

  const next = outcomeOf(state, gesture, pointer, isOffGrid ? 0 : grid, 1 / view.scale);
  desk.store.setState({ pointer, dragged: next });
  const { solids, pieces } = next.file;
  const isLight = solids.length + pieces.length <= MOST_PAINTED_LIVE;
  if (!isLight || JSON.stringify(next.file) === JSON.stringify(selectShown(state).file)) return;
  const held = itemsNamed(next.file, next.selection);
  const isTerrain = held.some(({ kind }) => kind === 'solid' || kind === 'spikes');
  if (!isTerrain) return paint(desk, next.file, true);
  clearTimeout(desk.dressing);
  desk.dressing = setTimeout(
    () => paint(desk, selectShown(desk.store.getState()).file),
    DRESS_AFTER_MS,
  );
}

export function release(desk: Desk, isAdding = false): void {
  const state = desk.store.getState();
  const { gesture, dragged, grid, view, file, wireFrom } = state;
  if (!gesture) return;
  let next = dragged ?? outcomeOf(state, gesture, undefined, grid, 1 / view.scale);
  desk.store.setState({ gesture: undefined, dragged: undefined });

  if (gesture.type === 'move' && !dragged && !isAdding) return select(desk, [gesture.item.key]);
  if (gesture.type === 'wire' && !dragged) {
    if (wireFrom === undefined) return desk.store.setState({ wireFrom: gesture.item.index });
    next = wired(state, itemsNamed(file, [`pieces.${wireFrom}`])[0], gesture.item);
  }
  edit(desk, next);
  if (gesture.type === 'wire' && next.file === file) tell(desk, 'workshop.notWired');
  // Terrain is drawn several strokes at a time.
  const isDrawing = gesture.type === 'place' && gesture.kind === 'solid' && dragged;
  if (gesture.type === 'place' && !isDrawing) desk.store.setState({ tool: 'select' });
}

export function cancelGesture(desk: Desk): void {
  const { dragged, file } = desk.store.getState();
  desk.store.setState({ gesture: undefined, dragged: undefined });
  if (dragged) paint(desk, file);
}
