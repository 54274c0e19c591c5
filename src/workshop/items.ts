// All that can be picked up on the board.
import * as v from 'valibot';
import { bottom, grow, overlap, rect, right, type Point, type Rect } from '../game/geometry.ts';
import type { Path } from '../game/logic.ts';
import type { Kind } from '../game/mechanics/index.ts';
import { mechanicOf } from '../game/pieces.ts';
import { RUNNER_HEIGHT, RUNNER_WIDTH } from '../game/runner-box.ts';
import { RECT } from '../game/values.ts';
import type { PieceFile, StageFile } from '../stages/schema.ts';
import { formsOfKind, type Form } from './form.ts';

export type { Point, Rect };
export type Placeable = Kind | 'solid';

export interface Item {
  /** Such as `spawn`, `solids.3`, `pieces.2` or `pieces.2.zone`. */
  key: string;
  kind: Placeable | 'spawn';
  area: Rect;
  /** Of its numbers in the file. */
  path: Path;
  /** In its list. For an area among a piece's options, the piece's. */
  index: number;
  /** An area among a piece's options. */
  isPart?: boolean;
  canResize: boolean;
}

const ITEMS = new WeakMap<StageFile, readonly Item[]>();

export function itemsOf(file: StageFile): readonly Item[] {
  const known = ITEMS.get(file);
  if (known) return known;
  const runner = rect(file.spawn[0], file.spawn[1], RUNNER_WIDTH, RUNNER_HEIGHT);
  const items: Item[] = [
    { key: 'spawn', kind: 'spawn', area: runner, path: ['spawn'], index: 0, canResize: false },
    ...file.pieces.flatMap(itemsOfPiece),
    ...file.solids.map((solid, index): Item => {
      const path = ['solids', index];
      const area = rect(...solid);
      return { key: path.join('.'), kind: 'solid', area, path, index, canResize: true };
    }),
  ];
  ITEMS.set(file, items);
  return items;
}

function itemsOfPiece(piece: PieceFile, index: number): Item[] {
  const { kind } = piece;
  const parts = (form: Form, value: unknown, path: Path): Item[] => {
    if (form.type === 'list' && Array.isArray(value))
      return value.flatMap((each, at) => parts(form.item, each, [...path, at]));
    if (form.type !== 'numbers' || !form.isRect || !v.is(RECT, value)) return [];
    const area = rect(...value);
    return [{ key: path.join('.'), kind, area, path, index, isPart: true, canResize: true }];
  };
  const { rect: _own, ...options } = formsOfKind(kind);
  const [area, canResize] = [rect(...piece.rect), !mechanicOf(kind).size];
  return [
    { key: `pieces.${index}`, kind, area, path: ['pieces', index, 'rect'], index, canResize },
    ...Object.entries(options).flatMap(([key, form]) =>
      parts(form, piece[key as keyof PieceFile], ['pieces', index, key]),
    ),
  ];
}

export function itemsNamed(file: StageFile, keys: readonly string[]): Item[] {
  const wanted = new Set(keys);
  return itemsOf(file).filter(({ key }) => wanted.has(key));
}

export function isPiece(item: Item): item is Item & { kind: Kind } {
  return item.path[0] === 'pieces' && !item.isPart;
}

/** The smallest there, so that nothing can be buried. `slack` makes thin things easier to hit. */
export function itemAt(items: readonly Item[], { x, y }: Point, slack: number): Item | undefined {
  const spot = rect(x, y, 1, 1);
  const hits = items.filter(({ area }) => overlap(grow(area, slack), spot));
  return hits.sort((a, b) => a.area.width * a.area.height - b.area.width * b.area.height).at(0);
}

export function itemsWithin(file: StageFile, box: Rect): Item[] {
  // A floor is caught only when it is wholly inside, or every box would take it.
  const holds = (area: Rect): boolean =>
    area.x >= box.x && area.y >= box.y && right(area) <= right(box) && bottom(area) <= bottom(box);
  return itemsOf(file).filter(({ kind, area }) =>
    kind === 'solid' ? holds(area) : overlap(area, box),
  );
}

/** The item that a fault's path leads into. */
export function keyOfPath([list, index]: Path): string | undefined {
  if (list === 'spawn') return list;
  const isListed = (list === 'solids' || list === 'pieces') && index !== undefined;
  return isListed ? `${list}.${index}` : undefined;
}

export function boundsOf(areas: readonly Rect[]): Rect {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  return rect(x, y, Math.max(...areas.map(right)) - x, Math.max(...areas.map(bottom)) - y);
}

export function between(a: Point, b: Point): Rect {
  return rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
