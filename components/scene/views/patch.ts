import { rect, toPx, type Point } from '../../../src/game/geometry.ts';
import { paleLevers, SNAP, snappedArrow, type Socket } from '../../../src/game/mechanics/socket.ts';
import type { World } from '../../../src/game/world.ts';
import { Arrow } from '../arrows.ts';
import { mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { lengthOf, type Pen } from '../ink/pen.ts';
import { drawCorners } from '../marks.ts';
import { CYAN, DARK, LILAC, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawFlipSign, SOCKET_GAP } from './socket.ts';
import { Track } from './track.ts';
import type { Draw, Setting } from './view.ts';

/** A place where the arrow would snap shows once the runner is this near it, in px. */
const HINT_REACH = 260;

/**
 * The making of a patch. In a rewind, an arrow runs from the runner to where the rewind began.
 * Brackets show where it would snap; snapped, it is drawn between the sockets that it fits too.
 */
export function patchView({ world }: Setting): Draw {
  const sockets = world.piecesOf('socket');
  if (sockets.length === 0) return () => {};
  // The first socket's state holds the patch for them all.
  const [keeper] = sockets;
  const { state } = keeper;
  const levers = world.levers.filter(({ spec }) => spec.layer === 'recorded');
  const offsets = offsetsBetween(sockets);
  const track = new Track(world.runner, world);
  const arrow = new Arrow();
  const target = rect(0, 0, 2 * SNAP, 2 * SNAP);
  const end = { x: 0, y: 0 };
  const aimingSwitch = new Switch(state.aiming === 1, 0.12);
  const snappedSwitch = new Switch(
    state.aiming === 1 && snappedArrow(keeper, world) !== undefined,
    0.08,
  );
  const signs = levers.map(({ spec }, bit) => ({
    area: spec.rect,
    flip: new Switch(((flipsOf(keeper, world) >> bit) & 1) === 1),
  }));

  return (pen, clock) => {
    const offset = state.aiming ? snappedArrow(keeper, world) : undefined;
    const aiming = aimingSwitch.update(state.aiming === 1, clock.seconds);
    const snapped = snappedSwitch.update(offset !== undefined, clock.seconds);
    const flips = flipsOf(keeper, world);
    for (let bit = 0; bit < signs.length; bit++) {
      const { area, flip } = signs[bit];
      pen.opacity = flip.update(((flips >> bit) & 1) === 1, clock.seconds);
      drawFlipSign(pen, area.x + area.width / 2, area.y - 26);
    }
    pen.opacity = 1;
    if (state.aiming) {
      end.x = toPx(state.fromX) + track.width / 2;
      end.y = toPx(state.fromY) + track.height / 2;
    }
    if (aiming === 0) return;

    const { middleX: x, middleY: y } = track.follow(clock);
    pen.opacity = aiming;
    for (const each of offsets) {
      const near = progress(lengthOf(end.x - each.x - x, end.y - each.y - y), HINT_REACH, 80);
      if (near === 0) continue;
      const isMet = each.x === offset?.x && each.y === offset.y;
      target.x = end.x - each.x - SNAP;
      target.y = end.y - each.y - SNAP;
      drawCorners(pen, blend(LILAC, CYAN, isMet ? snapped : 0), near, target);
    }

    const colour = blend(LILAC, CYAN, snapped);
    const startX = offset ? mix(x, end.x - offset.x, snapped) : x;
    const startY = offset ? mix(y, end.y - offset.y, snapped) : y;
    arrow.aim(startX, startY, end.x, end.y).drawWhole(pen, colour, mix(3, 4.6, snapped), 2);
    arrow.drawHead(pen, colour, mix(15, 19, snapped), 0);
    pen.ink(DARK).disc(startX, startY, 6.4).ink(colour).disc(startX, startY, 4.4);
    if (flips) drawFlipSign(pen, arrow.x(arrow.length / 2), arrow.y(arrow.length / 2));
    pen.opacity = snapped;
    if (offset) drawFits(pen, arrow, sockets, offset);
    pen.opacity = 1;
    drawBurst(pen, clock, CYAN, end.x, end.y, 60, snappedSwitch.timeOn);
  };
}

/** The pale levers that the patch flips, a bit each: the patch being made, or else the one held. */
function flipsOf({ state }: Socket, world: World): number {
  return state.aiming ? state.fromLevers ^ paleLevers(world) : state.flips;
}

/** Every distinct offset from one socket to another. */
function offsetsBetween(sockets: readonly Socket[]): Point[] {
  const offsets = new Map<string, Point>();
  for (const { spec: from } of sockets) {
    for (const { spec: to } of sockets) {
      const [x, y] = [to.rect.x - from.rect.x, to.rect.y - from.rect.y];
      if (x !== 0 || y !== 0) offsets.set(`${x} ${y}`, { x, y });
    }
  }
  return [...offsets.values()];
}

/** Draws the arrow between each pair of sockets that lie `offset` apart. */
function drawFits(pen: Pen, arrow: Arrow, sockets: readonly Socket[], offset: Point): void {
  for (const { spec: from } of sockets) {
    for (const { spec: to } of sockets) {
      if (to.rect.x - from.rect.x !== offset.x || to.rect.y - from.rect.y !== offset.y) continue;
      const x = from.rect.x + from.rect.width / 2;
      const y = from.rect.y + from.rect.height / 2;
      pen
        .ink(WHITE)
        .disc(x, y, 16.5, 3.2)
        .disc(x + offset.x, y + offset.y, 16.5, 3.2);
      arrow.aim(x, y, x + offset.x, y + offset.y).drawDashed(pen, CYAN, 4, SOCKET_GAP + 4);
      arrow.drawHead(pen, CYAN, 18, SOCKET_GAP - 2);
    }
  }
}
