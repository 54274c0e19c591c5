import type { Point } from '../../../../src/game/geometry.ts';
import type { Colour } from '../../ink/colour.ts';
import { TURN } from '../../ink/pen.ts';
import type { Brush, Paint } from '../../print/brush.ts';
import { curve, trace } from '../../print/paths.ts';
import { polar, reversed } from './shapes.ts';

/** A pine too far off to show its boughs. */
export function paintFir(brush: Brush, x: number, y: number, height: number, paint: Paint): void {
  const side = (towards: number): number[] =>
    trace(9, (share, step) => [
      x + towards * height * 0.21 * share * (step % 2 ? 1 : 0.5),
      y - height * (1 - share + (step % 2 || step === 0 ? 0 : 0.12)),
    ]);
  brush.polygon([...side(1), ...reversed(side(-1))], paint);
}

/** With snow along its boughs. */
export function paintPine(
  brush: Brush,
  x: number,
  y: number,
  height: number,
  needles: Colour,
  snow: Colour,
): void {
  brush.at(x, y - height, height / 100, () => {
    brush.rect(-1.4, 60, 2.8, 60, needles);
    for (let tier = 7; tier > 0; tier--) {
      const [reach, hem] = [2.5 + 3.1 * tier + brush.between(-1, 1), 12.5 * tier];
      const top = Math.max(0, hem - 22);
      const slope = [0, top, 0.45 * reach, hem - 6.5, reach, hem];
      const mirror = slope.map((value, at) => (at % 2 ? value : -value));
      const fringe = trace(8, (share, step) => [
        reach * (1 - 2 * share),
        hem + (step % 2 ? -1.6 : 1.2),
      ]);
      brush.polygon([...slope, ...fringe, ...reversed(mirror)], needles);
      const drift = [0.6 * reach, hem - 2.6, 0.4 * reach, hem - 2.2, 0.1 * reach, hem - 6];
      brush.polygon([...slope, ...drift, -0.35 * reach, hem - 4.5, -0.3 * reach, hem - 9], snow);
    }
  });
}

/** It starts out at an angle, and droops. */
export function paintFrond(
  brush: Brush,
  root: Point,
  length: number,
  angle: number,
  paint: Paint,
): void {
  const steps = length > 110 ? 44 : 22;
  const sides: number[][] = [[], []];
  const rib = { ...root };
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const heading = angle + 1.6 * Math.cos(angle) * share ** 2;
    const leaflet = step % 2 ? 0.19 * length * Math.sin(Math.PI * share ** 0.72) : length / 90;
    [rib.x, rib.y] = polar(rib, length / steps, heading);
    sides[0].push(...polar(rib, leaflet, heading - 0.85));
    sides[1].push(...polar(rib, leaflet, heading + 0.85));
  }
  brush.polygon([...sides[0], ...reversed(sides[1])], paint);
}

export function paintFern(brush: Brush, root: Point, length: number, paint: Paint): void {
  for (let frond = 0; frond < 7; frond++) {
    const angle = -Math.PI + 0.1 + frond * 0.49 + brush.between(-0.12, 0.12);
    paintFrond(brush, root, length * brush.between(0.78, 1.1), angle, paint);
  }
}

/** `crown` is the top of the trunk. */
export function paintPalm(
  brush: Brush,
  crown: Point,
  foot: number,
  length: number,
  paint: Paint,
): void {
  const base = crown.x + brush.between(-0.16, 0.16) * (foot - crown.y);
  const trunk = curve([base, foot, base, (foot + crown.y) / 2, crown.x, crown.y]);
  brush.line(trunk, paint, length * 0.06);
  paintFern(brush, crown, length, paint);
}

export interface Tree {
  bark: Colour;
  /** From the shade underneath to the light on top. */
  leaves: readonly Colour[];
  /** How many times each bough divides. */
  forks: number;
}

/** A tree that forks in two at every joint. `lean` is in radians, clockwise. */
export function paintTree(
  brush: Brush,
  { bark, leaves, forks }: Tree,
  root: Point,
  height: number,
  lean: number,
): void {
  const tips: Point[] = [];
  const grow = (from: Point, angle: number, length: number, width: number, left: number): void => {
    const [x, y] = polar(from, length, angle);
    const bend = brush.between(-0.45, 0.45);
    const knees = [
      ...polar(from, 0.4 * length, angle + bend),
      ...polar({ x, y }, -0.4 * length, angle + bend),
    ];
    const spine = curve([from.x, from.y, ...knees, x, y]);
    const edge = (side: number): number[] =>
      trace(20, (share, step) =>
        polar(
          { x: spine[2 * step], y: spine[2 * step + 1] },
          side * width * (1 - 0.36 * share),
          angle + TURN / 4,
        ),
      );
    brush.polygon([...edge(0.5), ...reversed(edge(-0.5))], bark);
    brush.disc(x, y, 0.32 * width, bark);
    if (left < 2) tips.push({ x, y });
    for (const side of left > 0 ? [-1, 1] : []) {
      const heading = angle + side * brush.between(0.3, 0.64);
      grow({ x, y }, heading, length * brush.between(0.64, 0.8), width * 0.64, left - 1);
    }
  };
  grow(root, lean - TURN / 4, height * 0.36, height * 0.055, forks);
  leaves.forEach((colour, coat) => {
    const lit = coat / leaves.length;
    for (const { x, y } of tips) {
      const centre = {
        x: x + height * brush.between(-0.045, 0.045),
        y: y - height * (0.062 * lit + brush.between(-0.015, 0.015)),
      };
      paintClump(brush, centre, height * brush.between(0.055, 0.088) * (1 - 0.72 * lit), colour);
    }
  });
}

/** A scalloped mass of leaves or flowers. A large one has loose ones round it. */
export function paintClump(brush: Brush, { x, y }: Point, radius: number, paint: Paint): void {
  const phase = brush.between(0, TURN);
  const scallops = Math.round(5 + radius / 3.5);
  const outline = trace(4 * scallops, (share, step) => {
    const reach =
      radius * (0.86 + 0.12 * Math.sin(3 * TURN * share + phase)) + [0, 3, 4, 3][step % 4];
    return [x + 1.3 * reach * Math.cos(share * TURN), y + 0.7 * reach * Math.sin(share * TURN)];
  });
  brush.polygon(outline, paint);
  for (let loose = 0; radius > 15 && loose < 4; loose++) {
    const [angle, reach] = [brush.between(0, TURN), radius * brush.between(1.1, 1.5)];
    brush.ellipse(
      x + 1.3 * reach * Math.cos(angle),
      y + 0.75 * reach * Math.sin(angle),
      3.8,
      2.3,
      paint,
      angle,
    );
  }
}
