import { bottom, right, type Point, type Rect } from '../../../src/game/geometry.ts';
import type { BaseSpec } from '../../../src/game/mechanics/mechanic.ts';
import { signalsOf } from '../../../src/game/signals.ts';

/** How far below a floor the first wire runs, and how far apart the rest do. */
const FIRST_LANE = 17;
const LANE_GAP = 11;
const PORT_GAP = 20;

export interface Wire {
  signal: string;
  from: BaseSpec;
  to: BaseSpec;
  /** Joined by level and upright stretches, from the sender to the receiver. */
  corners: Point[];
}

interface Lane {
  y: number;
  left: number;
  right: number;
}

/** The signals that a piece reads, each with the piece that sends it. */
export function inputsOf(
  { input }: BaseSpec,
  pieces: readonly BaseSpec[],
): Pick<Wire, 'signal' | 'from'>[] {
  if (input === undefined) return [];
  return signalsOf(input).map((signal) => {
    const from = pieces.find((piece) => piece.output === signal);
    if (!from) throw new Error(`No piece sends the signal "${signal}".`);
    return { signal, from };
  });
}

/** One wire for each signal that each piece reads. Where they can, they run under the floor. */
export function routeWires(pieces: readonly BaseSpec[]): Wire[] {
  const wires: Wire[] = pieces.flatMap((to) =>
    inputsOf(to, pieces).map((input) => ({ ...input, to, corners: [] })),
  );
  const lengthOf = ({ from, to }: Wire): number => Math.abs(from.rect.x - to.rect.x);
  const lanes: Lane[] = [];
  // The short ones take the shallow lanes, so that the long ones pass beneath them.
  for (const wire of wires.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const start = portOf(wire.from, wire, wires);
    const end = portOf(wire.to, wire, wires);
    wire.corners = route(wire.from.rect, start, wire.to.rect, end, lanes);
  }
  return wires;
}

/** Where across a piece a wire meets it. Wires go from left to right as their other ends do. */
function portOf(piece: BaseSpec, wire: Wire, wires: readonly Wire[]): number {
  const otherEnd = ({ from, to }: Wire): number => (from === piece ? to : from).rect.x;
  const attached = wires
    .filter(({ from, to }) => from === piece || to === piece)
    .toSorted((a, b) => otherEnd(a) - otherEnd(b));
  const { x, width } = piece.rect;
  const gap = Math.min(PORT_GAP, Math.max(width, PORT_GAP) / attached.length);
  return x + width / 2 + (attached.indexOf(wire) - (attached.length - 1) / 2) * gap;
}

function route(from: Rect, start: number, to: Rect, end: number, lanes: Lane[]): Point[] {
  const isBelow = from.y > bottom(to);
  const first = { x: start, y: isBelow ? from.y : bottom(from) };
  const last = { x: end, y: bottom(to) };
  if (isFlat(to)) {
    const side = sideOf(to, start);
    return [first, { x: start, y: side.y }, side];
  }
  if (isFlat(from) && isBelow) {
    const side = sideOf(from, end);
    return [side, { x: end, y: side.y }, last];
  }
  const wanted = isBelow ? (from.y + last.y) / 2 : Math.max(first.y, last.y) + FIRST_LANE;
  const y = takeLane(lanes, { y: wanted, left: Math.min(start, end), right: Math.max(start, end) });
  return [first, { x: start, y }, { x: end, y }, last];
}

/** Flat pieces are wired at their sides. */
function isFlat({ width, height }: Rect): boolean {
  return width > 2 * height;
}

function sideOf(area: Rect, towards: number): Point {
  return { x: towards < area.x ? area.x : right(area), y: area.y + area.height / 2 };
}

function takeLane(lanes: Lane[], lane: Lane): number {
  const clashes = (other: Lane): boolean =>
    Math.abs(other.y - lane.y) < LANE_GAP && other.left <= lane.right && lane.left <= other.right;
  while (lanes.some(clashes)) lane.y += LANE_GAP;
  lanes.push(lane);
  return lane.y;
}
