import { recentRefusal } from '../../../src/game/facts.ts';
import { rect } from '../../../src/game/geometry.ts';
import { twinOf } from '../../../src/game/mechanics/cell.ts';
import { Arrow, drawDownSign } from '../arrows.ts';
import { mix } from '../curves.ts';
import type { Colour } from '../ink/colour.ts';
import type { Pen } from '../ink/pen.ts';
import { drawBadge, drawCross } from '../marks.ts';
import { PALE, RED } from '../palette.ts';
import { Figure } from '../runner/figure.ts';
import { drawOutline } from '../runner/outline.ts';
import { Switch } from '../switch.ts';
import { idYOf, tintOf } from './cell.ts';
import { Track } from './track.ts';
import type { View } from './view.ts';

/** A link stops this far short of the middle of a cell's id. */
const GAP = 26;
/** A link that runs sideways starts and ends this far above the ids' middles. */
const LIFT = 16;
const SIGN_ACROSS = 82;
const SIGN_HEIGHT = 24;

/** A cell's link to its twin and, for a runner inside, where a hop would land or why it cannot. */
export const hop: View<'cell'> = (piece, { world }) => {
  const { rect: area } = piece.spec;
  const { runner, player } = world;
  const track = new Track(runner, world);
  const figure = new Figure();
  const arrow = new Arrow();
  const landing = rect(0, 0, track.width, track.height);
  const isInside = (): boolean => runner.isCentredIn(area) && !player.dead && !world.state.cleared;
  const linkedSwitch = new Switch(piece.state.twin !== 0, 0.2);
  const insideSwitch = new Switch(isInside());
  const refusedSwitch = new Switch(false, 0.1);
  let goal = twinOf(piece);
  let tint = tintOf(piece);
  figure.blendInto('idle');

  return (pen, clock) => {
    const twin = twinOf(piece);
    const linked = linkedSwitch.update(twin !== undefined, clock.seconds);
    const inside = insideSwitch.update(isInside(), clock.seconds);
    const refused = refusedSwitch.update(
      isInside() && recentRefusal(world) !== undefined,
      clock.seconds,
    );
    const x = area.x + area.width / 2;
    const y = idYOf(piece);
    track.follow(clock);
    if (twin) {
      goal = twin;
      tint = tintOf(piece);
    } else if (refused > 0) {
      pen.opacity = refused;
      const signX = x + SIGN_ACROSS;
      pen.ink(RED, 0.6).glow(signX, y, 44);
      drawEquals(pen, RED, signX, y).line(signX + 4, y - 8, signX - 4, y + 8, 2.4);
      pen.opacity = 1;
    }
    if (!goal || linked === 0) return;

    const to = goal.spec.rect;
    const lift = Math.abs(to.x - area.x) > Math.abs(to.y - area.y) ? LIFT : 0;
    const gap = GAP - lift;
    arrow.aim(x, y - lift, to.x + to.width / 2, idYOf(goal) - lift).bow();
    // A pair's two links lie on one curve, which the cell with the runner draws, or else the first.
    const isSecond = runner.isCentredIn(to) || (!isInside() && piece.state.twin < goal.state.twin);
    if (twinOf(goal) !== piece || !isSecond) {
      pen.opacity = linked * mix(0.75, 1, inside);
      arrow.drawDashed(pen, tint, mix(2, 3.2, inside), gap + 4, inside > 0 ? clock.time : 0);
      if (inside > 0 || twinOf(goal) !== piece) arrow.drawHead(pen, tint, 16, gap - 4);
      pen.opacity = linked;
      drawEquals(pen, PALE, arrow.x(arrow.length / 2), arrow.y(arrow.length / 2));
      pen.opacity = 1;
    }
    if (!isInside()) return;

    const shown = linked * inside * (player.grounded ? 1 : 0.45);
    landing.x = track.x + to.x - area.x;
    landing.y = track.y + to.y - area.y;
    const isBlocked = world.solids.blocks(landing);
    figure.x = landing.x + landing.width / 2;
    figure.y = landing.y + landing.height;
    figure.facing = player.facing;
    const middleY = figure.y - landing.height / 2;
    pen.ink(RED, 0.7 * refused).glow(figure.x, middleY, 60);
    drawOutline(pen, isBlocked ? RED : tint, shown, figure.x, middleY);
    if (isBlocked) drawCross(pen.ink(RED, shown), figure.x, middleY, 7, 3.4);
    else figure.drawSilhouette(pen, tint, 0.6 * shown);
    const canHop = !isBlocked && player.grounded && !world.isRewinding;
    if (canHop) drawDownSign(pen, track.middleX, track.y - SIGN_HEIGHT, linked * inside);
  };
};

function drawEquals(pen: Pen, colour: Colour, x: number, y: number): Pen {
  drawBadge(pen, colour, x, y, 13).line(x - 6, y - 3.3, x + 6, y - 3.3, 2.6);
  return pen.line(x - 6, y + 3.3, x + 6, y + 3.3, 2.6);
}
