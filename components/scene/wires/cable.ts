import type { Point } from '../../../src/game/geometry.ts';
import type { World } from '../../../src/game/world.ts';
import { mix, progress, wrap } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import { drawLetter } from '../letters.ts';
import { drawInked } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { Draw } from '../views/view.ts';
import { hasPlaque } from './plaque.ts';
import type { Branch, Wire } from './routes.ts';

const DASH_PITCH = 12;
const BEAD_PITCH = 28;
/** In px a second. */
const BEAD_SPEED = 60;
const WEIGHT_IN_AIR = 0.55;
const SURGE_SECONDS = 0.25;
/** How far along a wire its letter is from the sender, clear of a plate's badge, and from a reader. */
const LETTER_FROM_SENDER = 46;
const LETTER_FROM_READER = 17;

/** A straight part of a wire, with how far each end is from the sender. */
interface Stretch {
  from: Point;
  to: Point;
  start: number;
  end: number;
  /** 1 in terrain. In the air it is slighter, so that nobody takes it for a ledge or a beam. */
  weight: number;
}

/** Dashed while its signal is off. While it is on, beads run along it from the sender. */
export function cableView({ signal, from, letter, branches }: Wire, world: World): Draw {
  const colour = LAYER_COLOURS[from.layer];
  const paths = branches.map(stretchesOf);
  const stretches = paths.flat();
  const length = stretches.reduce((longest, { end }) => Math.max(longest, end), 0);
  const studs = branches.flatMap(({ corners }) => [corners[0], corners.at(-1)!]);
  // A reader with a plaque has its letters there.
  const tags = paths.flatMap((path, index) => [
    ...(index === 0 ? [pointAt(path, LETTER_FROM_SENDER)] : []),
    ...(hasPlaque(branches[index].to)
      ? []
      : [pointAt(path, path.at(-1)!.end - LETTER_FROM_READER)]),
  ]);
  const isLive = (): boolean => signal === undefined || world.holds(signal);
  const onSwitch = new Switch(isLive());

  return (pen, clock) => {
    const on = onSwitch.update(isLive(), clock.seconds);
    const reached = length * (onSwitch.isOn ? progress(onSwitch.age, 0, SURGE_SECONDS) : 1);
    const lead = wrap((clock.time * BEAD_SPEED) / BEAD_PITCH) * BEAD_PITCH;
    for (const { from: a, to: b, weight } of stretches) {
      pen.ink(DARK, 0.92 * weight).line(a.x, a.y, b.x, b.y, 7 * weight);
    }
    for (const stretch of stretches) {
      const { weight } = stretch;
      if (on < 1 || reached < length) {
        pen.ink(colour, mix(0.35, 0.85, weight));
        drawDashesOn(pen, stretch, 0, DASH_PITCH, 0.48, length, 2 * weight);
      }
      if (on === 0) continue;
      if (weight === 1) drawPart(pen.ink(colour, 0.22 * on), stretch, 0, reached, 9);
      drawPart(pen.ink(colour, 0.7 * on), stretch, 0, reached, 1.8 * weight);
      drawDashesOn(
        pen.ink(colour, on),
        stretch,
        lead,
        BEAD_PITCH,
        0.4 * weight,
        reached,
        3.6 * weight,
      );
    }
    const tone = blend(DARK, colour, mix(0.8, 1, on));
    for (const { x, y } of studs) pen.ink(DARK).disc(x, y, 5).ink(tone).disc(x, y, 3.2);
    if (!letter) return;
    for (const { x, y } of tags) {
      drawInked(pen, tone, x - 8, y - 8.5, 16, 17, 3);
      pen.ink(DARK, 1 - on).box(x - 6.8, y - 7.3, 13.6, 14.6, 2);
      drawLetter(pen.ink(on > 0.5 ? DARK : colour), letter, x, y, 9);
    }
  };
}

function stretchesOf({ corners, start }: Branch): Stretch[] {
  let end = start;
  return corners.slice(1).map((to, index) => {
    const from = corners[index];
    const near = end;
    end += lengthOf(to.x - from.x, to.y - from.y);
    return { from, to, start: near, end, weight: from.isInAir || to.isInAir ? WEIGHT_IN_AIR : 1 };
  });
}

function pointAt(path: readonly Stretch[], along: number): Point {
  const { from, to, start, end } = path.find((stretch) => along < stretch.end) ?? path.at(-1)!;
  const share = end > start ? progress(along, start, end) : 0;
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** Dashes, offset by `lead`, up to `limit` from the sender. Each fills a `share` of `pitch`. */
function drawDashesOn(
  pen: Pen,
  stretch: Stretch,
  lead: number,
  pitch: number,
  share: number,
  limit: number,
  width: number,
): void {
  const first = lead + Math.floor((stretch.start - lead) / pitch) * pitch;
  for (let at = first; at < Math.min(stretch.end, limit); at += pitch) {
    drawPart(pen, stretch, at, at + pitch * share, width);
  }
}

/** What lies on a stretch of the wire between two distances from the sender. */
function drawPart(pen: Pen, stretch: Stretch, near: number, far: number, width: number): void {
  const { from, to, start, end } = stretch;
  if (far <= start || near >= end || end === start) return;
  const a = progress(near, start, end);
  const b = progress(far, start, end);
  pen.link(
    mix(from.x, to.x, a),
    mix(from.y, to.y, a),
    mix(from.x, to.x, b),
    mix(from.y, to.y, b),
    width,
  );
}
