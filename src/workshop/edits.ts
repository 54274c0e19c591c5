// Each edit takes a file and gives a new one, with what is then selected.
import * as v from 'valibot';
import { bottom, clamp, LARGEST_STAGE, right, type Point, type Rect } from '../game/geometry.ts';
import type { RectTuple } from '../game/values.ts';
import type { PieceFile, StageFile } from '../stages/schema.ts';
import { isRecord, PARTS, sizeOf, valueAt, withValue } from './document.ts';
import { formsOfKind, type Form } from './form.ts';
import { boundsOf, isPiece, itemsNamed, type Item, type Placeable } from './items.ts';
import { newPiece, tupleOf } from './kinds.ts';
import {
  freshName,
  isCallerKind,
  nameOf,
  namesIn,
  pieceFollowing,
  withoutSignals,
} from './wiring.ts';

export interface Sheet {
  file: StageFile;
  /** The keys of items. */
  selection: readonly string[];
}

type Clip = Pick<StageFile, 'solids' | 'pieces'>;

export function place(file: StageFile, kind: Placeable, area: Rect): Sheet {
  if (kind === 'solid') return add(file, { solids: [tupleOf(area)], pieces: [] });
  let piece = newPiece(kind, area);
  const functions = namesIn(file, 'name');
  if (piece.kind === 'function')
    piece = { ...piece, name: freshName(piece.name, functions, 'name') };
  else if (isCallerKind(kind) && functions.size > 0)
    piece = withValue(piece, ['calls'], [...functions].at(-1));
  return add(file, { solids: [], pieces: [piece] });
}

function add(file: StageFile, { solids, pieces }: Clip): Sheet {
  return {
    file: { ...file, solids: [...file.solids, ...solids], pieces: [...file.pieces, ...pieces] },
    selection: [
      ...solids.map((_, at) => `solids.${file.solids.length + at}`),
      ...pieces.map((_, at) => `pieces.${file.pieces.length + at}`),
    ],
  };
}

/** The group keeps its shape, and stops at the stage's edge unless it is already past it. */
export function move({ file, selection }: Sheet, wanted: Point): Sheet {
  const items = itemsNamed(file, selection);
  if (items.length === 0) return { file, selection };
  const by = keptInside(file, boundsOf(items.map(({ area }) => area)), wanted);
  const moved = { ...file, solids: [...file.solids], pieces: [...file.pieces] };
  for (const item of items) {
    const { kind, index, path, area } = item;
    if (kind === 'spawn') moved.spawn = [area.x + by.x, area.y + by.y];
    else if (kind === 'solid') moved.solids[index] = shiftedSolid(file.solids[index], by);
    else if (isPiece(item)) moved.pieces[index] = shiftedPiece(file.pieces[index], by);
    else if (!selection.includes(`pieces.${index}`)) {
      const part = shiftedSolid(tupleOf(area), by);
      moved.pieces[index] = withValue(moved.pieces[index], path.slice(2), part);
    }
  }
  return { file: moved, selection };
}

function keptInside(file: StageFile, bounds: Rect, by: Point): Point {
  const { width, height } = sizeOf(file);
  return {
    x: clamp(by.x, -bounds.x, Math.max(0, width - right(bounds))),
    y: clamp(by.y, -bounds.y, Math.max(0, height - bottom(bounds))),
  };
}

function shiftedSolid([x, y, width, height]: RectTuple, by: Point): RectTuple {
  return [x + by.x, y + by.y, width, height];
}

/** Every place among its options goes with it. */
function shiftedPiece(piece: PieceFile, by: Point): PieceFile {
  const shift = (form: Form | undefined, value: unknown): unknown => {
    if (form?.type === 'number' && form.axis && typeof value === 'number')
      return clamp(value + by[form.axis], form.min, form.max);
    if (form?.type === 'group' && isRecord(value)) {
      const entries = Object.entries(value);
      return Object.fromEntries(entries.map(([key, at]) => [key, shift(form.entries[key], at)]));
    }
    if (!Array.isArray(value)) return value;
    if (form?.type === 'numbers') return value.map((part, at) => shift(form.parts[at], part));
    return form?.type === 'list' ? value.map((item) => shift(form.item, item)) : value;
  };
  return shift({ type: 'group', entries: formsOfKind(piece.kind) }, piece) as PieceFile;
}

export function resize(file: StageFile, item: Item, area: Rect): StageFile {
  if (!item.canResize) return file;
  const { width, height } = LARGEST_STAGE;
  const [x, y] = [clamp(area.x, 0, width), clamp(area.y, 0, height)];
  const sides = [clamp(right(area) - x, 1, width), clamp(bottom(area) - y, 1, height)];
  return withValue(file, item.path, [x, y, ...sides]);
}

/** The spawn stays, since a stage must have one. */
export function remove({ file, selection }: Sheet): Sheet {
  const parts = itemsNamed(file, selection).filter(({ isPart }) => isPart);
  const trimmed = parts.reduceRight((rest, { path }) => withValue(rest, path, undefined), file);
  const keys = new Set(selection);
  const solids = file.solids.filter((_, index) => !keys.has(`solids.${index}`));
  const kept = trimmed.pieces.filter((_, index) => !keys.has(`pieces.${index}`));
  const sent = namesIn({ pieces: kept }, 'output');
  const gone = new Set([...namesIn(file, 'output')].filter((name) => !sent.has(name)));
  const pieces = kept.map((piece) => withoutSignals(piece, gone));
  return { file: { ...file, solids, pieces }, selection: [] };
}

export function copy({ file, selection }: Sheet): Clip {
  const keys = new Set(selection);
  return {
    solids: file.solids.filter((_, index) => keys.has(`solids.${index}`)),
    pieces: file.pieces.filter((_, index) => keys.has(`pieces.${index}`)),
  };
}

export function readClip(text: string): Clip | undefined {
  try {
    const data: unknown = JSON.parse(text);
    return v.is(PARTS, data) ? (data as Clip) : undefined;
  } catch {
    return undefined;
  }
}

/** The copies get names of their own, so that the group is wired to itself. */
export function paste(file: StageFile, clip: Clip, by: Point): Sheet {
  let { pieces } = clip;
  for (const key of ['output', 'id', 'name'] as const) {
    const taken = namesIn(file, key);
    const renames = new Map<string, string>();
    for (const name of namesIn(clip, key)) {
      renames.set(name, freshName(name, taken, key));
      taken.add(renames.get(name)!);
    }
    pieces = pieces.map((piece) => {
      const name = renames.get(nameOf(piece, key) ?? '') ?? valueAt(piece, [key]);
      return withValue(pieceFollowing(piece, key, renames), [key], name);
    });
  }
  return move(add(file, { solids: clip.solids, pieces }), by);
}
