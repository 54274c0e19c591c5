import {
  bottom,
  rect,
  right,
  WORLD_HEIGHT,
  WORLD_WIDTH,
  type Rect,
} from '../../src/game/geometry.ts';
import { blend } from './ink/colour.ts';
import type { Pen } from './ink/pen.ts';
import { drawHatching } from './marks.ts';
import { DARK } from './palette.ts';

const LIT_EDGE = 0xb4c8ff;
const SIDE_EDGE = 0x46527e;
const EDGE_WIDTH = 1.4;
const SHEEN_DEPTH = 16;

type Span = [from: number, to: number];

/** What touches an edge of the world goes on to the edge of the picture. */
export function extend(area: Rect, picture: Rect): Rect {
  const left = area.x <= 0 ? picture.x : area.x;
  const top = area.y <= 0 ? picture.y : area.y;
  const end = right(area) >= WORLD_WIDTH ? right(picture) : right(area);
  const foot = bottom(area) >= WORLD_HEIGHT ? bottom(picture) : bottom(area);
  return rect(left, top, end - left, foot - top);
}

/** Solids that meet are drawn as one mass: only the edges that face the air are lit. */
export function drawTerrain(opaque: Pen, smooth: Pen, solids: readonly Rect[]): void {
  const turned = solids.map(({ x, y, width, height }) => rect(y, x, height, width));
  for (const { x, y, width, height } of solids) {
    opaque.ink(DARK).block(x, y, width, height);
    drawHatching(smooth.light(LIT_EDGE, 0.06), x, y, width, height);
  }
  smooth.ink(SIDE_EDGE);
  for (const solid of turned) {
    for (const [from, to] of openSpans(solid, solid.y - 0.5, turned)) {
      smooth.box(solid.y, from, EDGE_WIDTH, to - from);
    }
    for (const [from, to] of openSpans(solid, bottom(solid) + 0.5, turned)) {
      smooth.box(bottom(solid) - EDGE_WIDTH, from, EDGE_WIDTH, to - from);
    }
  }
  for (const solid of solids) {
    for (const [from, to] of openSpans(solid, bottom(solid) + 0.5, solids)) {
      smooth.ink(SIDE_EDGE).box(from, bottom(solid) - EDGE_WIDTH, to - from, EDGE_WIDTH);
    }
    if (solid.y <= 0) continue;
    for (const [from, to] of openSpans(solid, solid.y - 0.5, solids)) {
      opaque.ink(blend(DARK, LIT_EDGE, 0.14)).fadeTo(DARK);
      opaque.block(from, solid.y, to - from, Math.min(SHEEN_DEPTH, solid.height));
      smooth.ink(LIT_EDGE).box(from, solid.y, to - from, 2.6);
    }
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
export function drawWalls(pen: Pen, sight: Rect): void {
  const margin = -sight.x;
  if (margin < 1) return;
  pen.ink(DARK, 0.5).block(sight.x, sight.y, margin, sight.height);
  pen.block(WORLD_WIDTH, sight.y, margin, sight.height);
  pen.ink(LIT_EDGE, 0.06).fadeTo(LIT_EDGE, 0.5).box(-EDGE_WIDTH, sight.y, EDGE_WIDTH, sight.height);
  pen.box(WORLD_WIDTH, sight.y, EDGE_WIDTH, sight.height);
}
