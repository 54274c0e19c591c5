// Which part of the stage the board shows.
import {
  bottom,
  clamp,
  rect,
  right,
  type Point,
  type Rect,
  type Size,
} from '../../game/geometry.ts';
import { sizeOf } from '../../workshop/document.ts';
import { boundsOf, itemsNamed, middleOf } from '../../workshop/items.ts';
import type { Desk, DeskState } from './desk.ts';

const SCALES = { least: 0.05, most: 3 };
/** Round a fitted stage, in CSS px, so that its edges can be taken hold of. */
const MARGIN = 8;

function look({ game, store }: Desk, view: DeskState['view'], isFitted = false): void {
  store.setState({ view, isFitted });
  game.frame.board = view;
}

export function fit(desk: Desk): void {
  const { board, file } = desk.store.getState();
  const { width, height } = sizeOf(file);
  const room = Math.min((board.width - 2 * MARGIN) / width, (board.height - 2 * MARGIN) / height);
  const scale = Math.max(room, SCALES.least);
  const [x, y] = [(width - board.width / scale) / 2, (height - board.height / scale) / 2];
  look(desk, { x, y, scale }, true);
}

/** Leaves alone a view that the player has chosen. */
export function refit(desk: Desk): void {
  if (desk.store.getState().isFitted) fit(desk);
}

export function setBoard(desk: Desk, board: Size): void {
  desk.store.setState({ board });
  refit(desk);
}

/** By CSS px. The middle of the board stays on the stage. */
export function pan(desk: Desk, by: Point): void {
  const { view, board, file } = desk.store.getState();
  const { scale } = view;
  const { width, height } = sizeOf(file);
  const [across, down] = [board.width / scale / 2, board.height / scale / 2];
  const x = clamp(
    view.x + by.x / scale,
    Math.min(view.x, -across),
    Math.max(view.x, width - across),
  );
  const y = clamp(view.y + by.y / scale, Math.min(view.y, -down), Math.max(view.y, height - down));
  look(desk, { x, y, scale });
}

/** For a button, which the pointer is on: about the selection, or else the middle of the board. */
export function zoomOnMiddle(desk: Desk, factor: number): void {
  const { view, board, file, selection } = desk.store.getState();
  const seen = rect(view.x, view.y, board.width / view.scale, board.height / view.scale);
  const areas = itemsNamed(file, selection).map(({ area }) => area);
  zoom(desk, factor, middleOf(areas.length > 0 ? boundsOf(areas) : seen));
}

/** The pointer's place stays where it is on the board. */
export function zoom(desk: Desk, factor: number, pointer = desk.store.getState().pointer): void {
  const { view } = desk.store.getState();
  const scale = clamp(view.scale * factor, SCALES.least, SCALES.most);
  const held = (at: number, edge: number): number => at - ((at - edge) * view.scale) / scale;
  look(desk, { x: held(pointer.x, view.x), y: held(pointer.y, view.y), scale });
}

/** Moves as little as it can to bring some of an area into sight. */
export function reveal(desk: Desk, area: Rect): void {
  const { view, board } = desk.store.getState();
  const [across, down] = [board.width / view.scale, board.height / view.scale];
  const near = Math.min(area.width, area.height, 60);
  const x = clamp(view.x, area.x + near - across, right(area) - near);
  const y = clamp(view.y, area.y + near - down, bottom(area) - near);
  if (x !== view.x || y !== view.y) look(desk, { ...view, x, y });
}
