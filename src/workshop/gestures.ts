// What a press on the board takes hold of, and what dragging it does.
import { bottom, grow, type Point, type Rect } from '../game/geometry.ts';
import type { StageFile } from '../stages/schema.ts';
import { move, place, resize, type Sheet } from './edits.ts';
import { between, isPiece, itemAt, itemsNamed, itemsOf, itemsWithin } from './items.ts';
import type { Item, Placeable } from './items.ts';
import { areaToPlace, snappedShift, stretched } from './snapping.ts';
import { canFeed, connect, hasPort } from './wiring.ts';

export type Tool = 'select' | 'wire' | Placeable;

export type Gesture = { from: Point } & (
  | { type: 'place'; kind: Placeable }
  | { type: 'move' | 'wire'; item: Item }
  | { type: 'resize'; item: Item; side: Point }
  | { type: 'box' }
);

// In CSS px. Each `pixel` below is one of those, in the stage's px.
const SLACK = 5;
const HANDLE_REACH = 5;
const PORT_DROP = 24;
const PORT_REACH = 11;

const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** They lie just outside, so that even a thin thing can be moved by its middle. */
export function handlesOf({ area, canResize }: Item, pixel: number): { side: Point; at: Point }[] {
  const { x, y, width, height } = grow(area, SLACK * pixel);
  return SIDES.filter((side) => canResize && (side.x !== 0 || side.y !== 0)).map((side) => ({
    side,
    at: { x: x + (width * (side.x + 1)) / 2, y: y + (height * (side.y + 1)) / 2 },
  }));
}

/** Where a piece's wire is taken hold of. */
export function portOf(area: Rect, pixel: number): Point {
  return { x: area.x + area.width / 2, y: bottom(area) + PORT_DROP * pixel };
}

export function isWirable(item: Item): boolean {
  return isPiece(item) && hasPort(item.kind);
}

/** Either end may be taken first. Gives the indexes of the sender and the receiver. */
export function endsOf(a: Item, b: Item): [number, number] | undefined {
  if (!isPiece(a) || !isPiece(b) || a.key === b.key) return undefined;
  if (canFeed(a.kind, b.kind)) return [a.index, b.index];
  return canFeed(b.kind, a.kind) ? [b.index, a.index] : undefined;
}

export function wirableAt(file: StageFile, at: Point, pixel: number): Item | undefined {
  const wirable = itemsOf(file).filter(isWirable);
  return (
    itemAt(wirable, at, 2 * SLACK * pixel) ??
    wirable.find(({ area }) => isNear(portOf(area, pixel), at, PORT_REACH * pixel))
  );
}

function isNear(a: Point, b: Point, reach: number): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < reach;
}

export function gestureAt(sheet: Sheet, tool: Tool, from: Point, pixel: number): Gesture {
  const { file, selection } = sheet;
  if (tool === 'wire') {
    const item = wirableAt(file, from, pixel);
    return item ? { type: 'wire', item, from } : { type: 'box', from };
  }
  if (tool !== 'select') return { type: 'place', kind: tool, from };
  for (const item of selection.length === 1 ? itemsNamed(file, selection) : []) {
    const handle = handlesOf(item, pixel).find(({ at }) => isNear(at, from, HANDLE_REACH * pixel));
    if (handle) return { type: 'resize', item, side: handle.side, from };
    if (isWirable(item) && isNear(portOf(item.area, pixel), from, PORT_REACH * pixel))
      return { type: 'wire', item, from };
  }
  const item = itemAt(itemsOf(file), from, SLACK * pixel);
  return item ? { type: 'move', item, from } : { type: 'box', from };
}

/** The sheet if the gesture ended `to` there. With no `to`, it was a click. */
export function outcomeOf(
  sheet: Sheet,
  gesture: Gesture,
  to: Point | undefined,
  grid: number,
  pixel: number,
): Sheet {
  const { file, selection } = sheet;
  const { from } = gesture;
  if (gesture.type === 'place')
    return place(file, gesture.kind, areaToPlace(file, gesture.kind, grid, from, to));
  if (!to) return { file, selection };
  switch (gesture.type) {
    case 'move': {
      const by = { x: to.x - from.x, y: to.y - from.y };
      return move(sheet, snappedShift(file, gesture.item.area, by, grid));
    }
    case 'resize': {
      const { item, side } = gesture;
      const edge = { x: to.x - side.x * SLACK * pixel, y: to.y - side.y * SLACK * pixel };
      return { file: resize(file, item, stretched(item.area, side, edge, grid)), selection };
    }
    case 'wire':
      return wired(sheet, gesture.item, wirableAt(file, to, pixel));
    case 'box': {
      const caught = itemsWithin(file, between(from, to)).map(({ key }) => key);
      return { file, selection: [...new Set([...selection, ...caught])] };
    }
  }
}

/** The receiver is then selected, so that the inspector shows the new wire. */
export function wired({ file, selection }: Sheet, a: Item, b: Item | undefined): Sheet {
  const ends = b && endsOf(a, b);
  if (!ends) return { file, selection };
  return { file: connect(file, ...ends), selection: [`pieces.${ends[1]}`] };
}
