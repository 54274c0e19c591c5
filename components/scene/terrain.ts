import { SCREEN_SIZE, bottom, rect, right, type Rect } from '../../src/game/geometry.ts';
import { clamp, mix, progress } from './curves.ts';
import type { Pen } from './ink/pen.ts';
import { DARK } from './palette.ts';

const LIT_EDGE = 0xb4c8ff;
const SIDE_EDGE = 0x46527e;
const EDGE_WIDTH = 1.4;
const SHEEN_DEPTH = 9;
const HATCH_DEPTH = 44;
const HATCH_PITCH = 22;

type Span = [from: number, to: number];

/** Solids that meet are one mass: only the edges that face the air are drawn. */
export function drawEdges(pen: Pen, solids: readonly Rect[]): void {
  const turned = solids.map(({ x, y, width, height }) => rect(y, x, height, width));

  pen.ink(SIDE_EDGE);
  for (const solid of turned) {
    for (const [from, to] of openSpans(solid, solid.y - 0.5, turned)) {
      pen.box(solid.y, from, EDGE_WIDTH, to - from);
    }
    for (const [from, to] of openSpans(solid, bottom(solid) + 0.5, turned)) {
      pen.box(bottom(solid) - EDGE_WIDTH, from, EDGE_WIDTH, to - from);
    }
  }
  for (const solid of solids) {
    for (const [from, to] of openSpans(solid, bottom(solid) + 0.5, solids)) {
      if (solid.height > 2 * HATCH_DEPTH && bottom(solid) < SCREEN_SIZE.height)
        drawHatching(pen, from, to, bottom(solid), -HATCH_DEPTH);
      pen.ink(SIDE_EDGE).box(from, bottom(solid) - EDGE_WIDTH, to - from, EDGE_WIDTH);
    }
    if (solid.y <= 0) continue;
    for (const [from, to] of openSpans(solid, solid.y - 0.5, solids)) {
      pen
        .light(LIT_EDGE, 0.14)
        .fadeTo(LIT_EDGE, 0)
        .block(from, solid.y, to - from, SHEEN_DEPTH);
      drawHatching(pen, from, to, solid.y, Math.min(HATCH_DEPTH, solid.height));
      pen.ink(LIT_EDGE).box(from, solid.y, to - from, 2.6);
    }
  }
}

/** Diagonal lines that fade as they go in from a level edge, up or down. */
function drawHatching(pen: Pen, from: number, to: number, edge: number, depth: number): void {
  const strengthAt = (x: number, start: number): number =>
    mix(0.12, 0, progress(Math.abs(x - start), 0, HATCH_DEPTH));
  const first = Math.ceil((from + edge - HATCH_DEPTH) / HATCH_PITCH) * HATCH_PITCH - edge;
  for (let start = first; start < to + HATCH_DEPTH; start += HATCH_PITCH) {
    const [near, far] = [start, start - depth].map((x) => clamp(x, from, to));
    if (near === far) continue;
    pen.light(LIT_EDGE, strengthAt(near, start)).fadeTo(LIT_EDGE, strengthAt(far, start));
    pen.link(near, edge + start - near, far, edge + start - far, 1);
  }
}

/** The parts of a solid's width that no other solid covers at this height. */
export function openSpans(solid: Rect, y: number, solids: readonly Rect[]): Span[] {
  let spans: Span[] = [[solid.x, right(solid)]];
  for (const other of solids) {
    if (y < other.y || y > bottom(other)) continue;
    spans = spans
      .flatMap(([from, to]): Span[] => [
        [from, Math.min(to, other.x)],
        [Math.max(from, right(other)), to],
      ])
      .filter(([from, to]) => from < to);
  }
  return spans;
}

/** In a wide window, shades what lies beyond the walls that the runner cannot pass. */
export function drawMargins(pen: Pen, sight: Rect): void {
  const margin = -sight.x;
  if (margin < 1) return;
  pen.ink(DARK, 0.5).block(sight.x, sight.y, margin, sight.height);
  pen.block(SCREEN_SIZE.width, sight.y, margin, sight.height);
  pen.ink(LIT_EDGE, 0.06).fadeTo(LIT_EDGE, 0.5).box(-EDGE_WIDTH, sight.y, EDGE_WIDTH, sight.height);
  pen.box(SCREEN_SIZE.width, sight.y, EDGE_WIDTH, sight.height);
}
