import type { Point } from '../../../src/game/geometry.ts';
import type { World } from '../../../src/game/world.ts';
import { mix, progress, wrap } from '../curves.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import { LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw } from '../views/view.ts';
import { routeWires, type Wire } from './routes.ts';

const BEND_RADIUS = 14;
const BEND_STEPS = 4;
const DASH_PITCH = 11;
const BEAD_PITCH = 90;
/** In px a second. */
const BEAD_SPEED = 110;
const SURGE_SECONDS = 0.35;

/** A point on a wire, and how far along the wire it is. */
interface Station extends Point {
  along: number;
}

export function wireViews(world: World): Draw[] {
  return routeWires(world.pieces.map(({ spec }) => spec)).map((wire) => wireView(wire, world));
}

/** Dim and dashed while its signal is off; whole, with beads running along it, while it is on. */
function wireView({ signal, from, corners }: Wire, world: World): Draw {
  const colour = LAYER_COLOURS[from.layer];
  const path = roundOff(corners);
  const end = path[path.length - 1];
  const live = new Switch(world.holds(signal));

  return (pen, clock) => {
    const on = live.update(world.holds(signal), clock.seconds);
    const reached = end.along * (live.isOn ? progress(live.age, 0, SURGE_SECONDS) : 1);
    if (on < 1 || reached < end.along) {
      pen.ink(colour, 0.42);
      for (let along = 0; along < end.along; along += DASH_PITCH) {
        drawStretch(pen, path, along, along + DASH_PITCH * 0.45, 1.5);
      }
    }
    if (on > 0) {
      drawStretch(pen.light(colour, 0.09 * on), path, 0, reached, 4.5);
      drawStretch(pen.ink(colour, 0.7 * on), path, 0, reached, 1.6);
      const first = wrap((clock.time * BEAD_SPEED) / BEAD_PITCH) * BEAD_PITCH;
      for (let along = first; along < reached; along += BEAD_PITCH) {
        drawStretch(pen.ink(colour, on), path, along - 9, along, 3.2);
      }
    }
    pen
      .ink(colour, mix(0.6, 1, on))
      .disc(path[0].x, path[0].y, 2.6)
      .disc(end.x, end.y, 2.6);
  };
}

function drawStretch(pen: Pen, path: Station[], from: number, to: number, width: number): void {
  for (let index = 1; index < path.length; index++) {
    const a = path[index - 1];
    const b = path[index];
    if (b.along <= from || a.along >= to) continue;
    const start = progress(from, a.along, b.along);
    const end = progress(to, a.along, b.along);
    pen.link(
      mix(a.x, b.x, start),
      mix(a.y, b.y, start),
      mix(a.x, b.x, end),
      mix(a.y, b.y, end),
      width,
    );
  }
}

function roundOff(corners: readonly Point[]): Station[] {
  const path: Station[] = [{ ...corners[0], along: 0 }];
  const add = (x: number, y: number): void => {
    const last = path[path.length - 1];
    const step = lengthOf(x - last.x, y - last.y);
    if (step > 0) path.push({ x, y, along: last.along + step });
  };
  for (let index = 1; index < corners.length - 1; index++) {
    const corner = corners[index];
    const enter = towards(corner, corners[index - 1]);
    const leave = towards(corner, corners[index + 1]);
    for (let step = 0; step <= BEND_STEPS; step++) {
      const share = step / BEND_STEPS;
      const bend = (axis: 'x' | 'y'): number =>
        mix(mix(enter[axis], corner[axis], share), mix(corner[axis], leave[axis], share), share);
      add(bend('x'), bend('y'));
    }
  }
  const last = corners[corners.length - 1];
  add(last.x, last.y);
  return path;
}

/** Where a bend meets one of its two straights. */
function towards(corner: Point, other: Point): Point {
  const share = Math.min(0.5, BEND_RADIUS / lengthOf(other.x - corner.x, other.y - corner.y));
  return { x: mix(corner.x, other.x, share), y: mix(corner.y, other.y, share) };
}
