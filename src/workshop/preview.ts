import * as v from 'valibot';
import type { Point, Rect } from '../game/geometry.ts';
import type { Kind } from '../game/mechanics/index.ts';
import { PIECE, STAGE_FILE, type PieceFile, type StageFile } from '../stages/schema.ts';
import { stageOf, type Stage } from '../stages/stage.ts';
import { blankFile, withValue } from './document.ts';
import { formsOfKind } from './form.ts';
import { middleOf } from './items.ts';
import { fixedSizeOf, newPiece, usualSizeOf } from './kinds.ts';

/** A signal that nothing is likely to send, for a piece that must have an input. */
const UNWIRED = ' ';

/** As much of a draft as the painter can draw, whatever its faults. It is never played. */
export function previewOf({ format, spawn, size, theme, seed, solids, pieces }: StageFile): Stage {
  const { entries } = STAGE_FILE;
  return stageOf({
    format,
    name: UNWIRED,
    spawn,
    size,
    theme: v.is(entries.theme, theme) ? theme : undefined,
    seed: v.is(entries.seed, seed) ? seed : undefined,
    historyFrames: 60,
    solids,
    pieces: pieces.flatMap(drawable),
  });
}

/** The piece if it is sound, or else a plain one of its kind. */
function drawable(piece: PieceFile): PieceFile[] {
  const { kind } = piece;
  const needsInput = formsOfKind(kind).input && !formsOfKind(kind).input.isOptional;
  const wired = (each: PieceFile): PieceFile =>
    needsInput && !('input' in each) ? withValue(each, ['input'], UNWIRED) : each;
  if (v.is(PIECE, wired(piece))) return [wired(piece)];
  const [x, y, width, height] = piece.rect;
  return [wired(newPiece(kind, { x, y, width, height }))].filter((each) => v.is(PIECE, each));
}

/** For a kind that is known by something drawn outside it: a side, and a middle from its own. */
const FRAMINGS: Partial<Record<Kind, { side: number; by: Point }>> = {
  function: { side: 190, by: { x: 0, y: -34 } },
  pads: { side: 140, by: { x: 88, y: -38 } },
  pin: { side: 140, by: { x: 0, y: -18 } },
  branch: { side: 104, by: { x: 0, y: 16 } },
  cell: { side: 130, by: { x: 0, y: -80 } },
};

/** A stage of one small piece, and the square to show of it. */
export function portraitOf(kind: Kind): { stage: Stage; area: Rect } {
  const usual = usualSizeOf(kind);
  const size = fixedSizeOf(kind) ?? {
    width: Math.min(usual.width, 72),
    height: Math.min(usual.height, 96),
  };
  const own = { x: 400, y: 300, ...size };
  const stage = previewOf({ ...blankFile(UNWIRED), pieces: [newPiece(kind, own)] });
  const framing = FRAMINGS[kind];
  const side = framing?.side ?? 1.2 * Math.max(size.width, size.height, 44);
  const x = middleOf(own).x + (framing?.by.x ?? 0) - side / 2;
  const y = middleOf(own).y + (framing?.by.y ?? 0) - side / 2;
  return { stage, area: { x, y, width: side, height: side } };
}

const DRAWN = ['spawn', 'size', 'theme', 'seed', 'solids', 'pieces'] as const;

/** An edit to a stage's words or scripts needs no new picture. */
export function looksTheSame(a: StageFile, b: StageFile): boolean {
  return DRAWN.every((key) => a[key] === b[key]);
}
