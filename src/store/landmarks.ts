import type { Body } from '../game/body.ts';
import { grow, LARGEST_STAGE, rect, toPx, type Rect } from '../game/geometry.ts';
import type { SpecOf } from '../game/mechanics/index.ts';
import type { Run } from '../game/run.ts';
import { RUNNER_HEIGHT } from '../game/runner-box.ts';
import type { Layout } from '../game/world.ts';

// What a player needs to see of a stage, in its px, for overlays to keep off.

/** Room for outlines, lamps and the runner's scarf. */
const MARGIN = 10;
/** A piece's number or inputs are drawn above it. */
const LABEL_HEIGHT = 30;
/** The bright line of a walkable top. */
const LEDGE_DEPTH = 6;
const JUMP_HEIGHT = 100;

export interface Landmarks {
  /** Each piece where it starts. */
  pieces: Rect[];
  /** Each top that can be stood on, with the room to stand there. */
  ledges: Rect[];
  /** The air above each ledge that a jump passes through. */
  jumps: Rect[];
}

export function landmarksOf({ pieces, solids }: Layout): Landmarks {
  const ledges = solids
    .filter(({ y }) => y >= RUNNER_HEIGHT)
    .map(({ x, y, width }) => rect(x, y - RUNNER_HEIGHT, width, RUNNER_HEIGHT + LEDGE_DEPTH));
  return {
    pieces: pieces.flatMap(areasOf).map(asDrawn),
    ledges,
    jumps: ledges.map(({ x, y, width }) => rect(x, y - JUMP_HEIGHT, width, JUMP_HEIGHT)),
  };
}

/** Where a piece is drawn as the stage starts. For most kinds that is its `rect`. */
export function areasOf(spec: SpecOf): readonly Rect[] {
  if (spec.kind === 'husk') return spec.zone ? [spec.zone] : [];
  return spec.kind === 'pads' ? spec.inOrder : [spec.rect];
}

function asDrawn({ x, y, width, height }: Rect): Rect {
  // One that reaches the stage's top is drawn on upwards, past the top of any window.
  const above = y > 0 ? LABEL_HEIGHT : LARGEST_STAGE.width;
  return grow(rect(x, y - above, width, height + above), MARGIN);
}

export function runnerArea({ world }: Run): Rect {
  return grow(boxOf(world.runner), MARGIN);
}

export function exitAreas({ world }: Run): Rect[] {
  return world.piecesOf('exit').map(({ spec }) => grow(spec.rect, MARGIN));
}

/** Where the pieces that can move are now. */
export function movingPieces({ world }: Run): Rect[] {
  return world.pieces.flatMap((piece) => {
    const { body, mechanic } = piece;
    const area = body.role() ? boxOf(body) : 'reach' in mechanic && mechanic.solid?.(piece);
    return area ? [grow(area, MARGIN)] : [];
  });
}

export function boxOf({ x, y, box }: Body): Rect {
  return rect(toPx(x), toPx(y), box.width, box.height);
}
