// The stage file being edited. It is never changed in place, and it may have faults.
import * as v from 'valibot';
import { rect, SCREEN_SIZE, type Size } from '../game/geometry.ts';
import type { Path } from '../game/logic.ts';
import { KINDS } from '../game/mechanics/index.ts';
import { RECT } from '../game/values.ts';
import { faultsOf } from '../stages/check.ts';
import { unpackCode } from '../stages/code.ts';
import { decodeText } from '../stages/decode.ts';
import { TOO_LARGE, type Fault } from '../stages/fault.ts';
import { LIMITS } from '../stages/limits.ts';
import { parseStageText, readStage } from '../stages/read.ts';
import { FORMAT, POINT, SIZE, type StageFile } from '../stages/schema.ts';
import { newPiece } from './kinds.ts';

/** What can be drawn and picked up. */
export const PARTS = v.object({
  solids: v.pipe(v.array(RECT), v.maxLength(LIMITS.solids)),
  pieces: v.pipe(
    v.array(v.object({ kind: v.picklist(KINDS), rect: RECT })),
    v.maxLength(LIMITS.pieces),
  ),
});

const EDITABLE = v.object({
  ...PARTS.entries,
  format: v.literal(FORMAT),
  spawn: POINT,
  size: v.optional(SIZE),
});

/** Its geometry is sound. Any other fault can be mended in the workshop. */
export function isEditable(data: unknown): data is StageFile {
  return v.is(EDITABLE, data);
}

export function blankFile(name: string): StageFile {
  return {
    format: FORMAT,
    name,
    spawn: [100, 572],
    solids: [[0, 620, 1280, 100]],
    pieces: [newPiece('exit', rect(1140, 496, 72, 124))],
  };
}

export function sizeOf({ size }: StageFile): Size {
  return size ? { width: size[0], height: size[1] } : SCREEN_SIZE;
}

/** With no `bytes`, the file could not be read. */
export type Source = { file: StageFile } | { code: string } | { bytes: Uint8Array | undefined };

export function readSource(source: Source): StageFile | Fault[] {
  if ('file' in source) return source.file;
  const text = 'code' in source ? unpackCode(source.code) : textOf(source.bytes);
  if (typeof text !== 'string') return [text];
  const parsed = parseStageText(text);
  if ('data' in parsed && parsed.faults.length === 0 && isEditable(parsed.data)) return parsed.data;
  return readStage(text).faults ?? [];
}

function textOf(bytes: Uint8Array | undefined): string | Fault {
  if (!bytes) return { path: [], problem: 'fault.unreadable' };
  if (bytes.length > LIMITS.bytes) return TOO_LARGE;
  return decodeText(bytes) ?? { path: [], problem: 'fault.notText' };
}

export function faultsOfDraft(file: StageFile): Fault[] {
  const bytes = new TextEncoder().encode(JSON.stringify(file)).length;
  return bytes > LIMITS.bytes ? [TOO_LARGE] : faultsOf(file);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((at, key) => (at as Record<string, unknown> | undefined)?.[key], root);
}

/** Copies only what lies along the path. No value removes the key, or the list's item. */
export function withValue<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  const inner = rest.length === 0 ? value : withValue(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(root) ? root : [];
    return (inner === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, inner)) as Root;
  }
  const copy = { ...(isRecord(root) && root), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy as Root;
}
