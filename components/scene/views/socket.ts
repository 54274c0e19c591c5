import { recentRefusal } from '../../../src/game/facts.ts';
import { goalOf } from '../../../src/game/mechanics/socket.ts';
import { Arrow, drawDownSign } from '../arrows.ts';
import { mix } from '../curves.ts';
import { blend } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawBadge, drawChevrons, drawCross, drawDashedArc, OUTLINE } from '../marks.ts';
import { CYAN, DARK, LILAC, PALE, PURPLE, RED } from '../palette.ts';
import { Switch } from '../switch.ts';
import type { View } from './view.ts';

const RADIUS = 15;
/** An arrow starts and ends this far from a socket's middle. */
export const SOCKET_GAP = 23;
/** Where the patch leads nowhere, this much of it is shown until the runner comes. */
const STUB = 52;
const SIGN_HEIGHT = 54;

/** A purple port, with the patch that is held drawn from it: bold if it ends on another. */
export const socket: View<'socket'> = (piece, { world }) => {
  const { rect } = piece.spec;
  const patch = piece.kin[0].state;
  const x = rect.x + rect.width / 2;
  const y = rect.y + rect.height / 2;
  const arrow = new Arrow();
  const isHere = (): boolean => world.runner.touches(rect) && !world.isRewinding;
  const liveSwitch = new Switch(goalOf(piece) !== undefined, 0.2);
  const hereSwitch = new Switch(isHere());
  const refusedSwitch = new Switch(false, 0.1);

  return (pen, clock) => {
    const hasGoal = goalOf(piece) !== undefined;
    const live = liveSwitch.update(hasGoal, clock.seconds);
    const here = hereSwitch.update(isHere(), clock.seconds);
    const refused = refusedSwitch.update(
      isHere() && recentRefusal(world) !== undefined,
      clock.seconds,
    );
    const endX = x + patch.dx;
    const endY = y + patch.dy;

    pen.opacity = mix(1, 0.4, clock.rewind);
    if (arrow.aim(x, y, endX, endY).length > 0 && hasGoal) {
      const colour = blend(CYAN, RED, refused);
      arrow.drawWhole(pen, colour, mix(2.4, 4, here), SOCKET_GAP);
      arrow.drawHead(pen, colour, mix(14, 18, here), SOCKET_GAP - 2);
      if (patch.flips) drawFlipSign(pen, arrow.x(arrow.length / 2), arrow.y(arrow.length / 2));
    } else if (arrow.length > 0) {
      const colour = blend(blend(PALE, DARK, 0.25), RED, refused);
      const reach = mix(Math.min(STUB + SOCKET_GAP, arrow.length), arrow.length, here);
      arrow.aim(x, y, arrow.x(reach), arrow.y(reach)).drawDashed(pen, colour, 1.8, SOCKET_GAP);
      arrow.drawHead(pen, colour, 11, SOCKET_GAP - 6);
      pen.ink(DARK, 0.55 * here).disc(endX, endY, RADIUS + OUTLINE);
      drawDashedArc(pen.ink(colour, here), endX, endY, RADIUS);
    }
    pen.opacity = 1;

    const rim = blend(PURPLE, RED, refused);
    pen.ink(rim, 0.45 + 0.1 * clock.pulse + 0.15 * live).glow(x, y, 46);
    for (let pass = 0; pass < 2; pass++) {
      pen.ink(pass === 0 ? DARK : rim);
      for (let prong = 0; prong < 4; prong++) {
        const angle = ((prong + 0.5 * live) * TURN) / 4;
        const across = Math.cos(angle);
        const down = Math.sin(angle);
        const width = pass === 0 ? 3.2 + 2 * OUTLINE : 3.2;
        pen.line(x + 14 * across, y + 14 * down, x + 20 * across, y + 20 * down, width);
      }
      if (pass === 0) pen.disc(x, y, RADIUS + 1.5 + OUTLINE);
      else pen.disc(x, y, RADIUS + 1.5, 3.2);
    }
    drawChevrons(pen.ink(blend(LILAC, CYAN, live)), x, y, 5.6);

    if (hasGoal) drawDownSign(pen, x, y - SIGN_HEIGHT, here * (1 - refused));
    if (refused === 0) return;
    // The cross is where the fault lies: at the far end, or here if there is no patch at all.
    const crossY = arrow.length > 0 ? endY : y - SIGN_HEIGHT;
    pen.opacity = refused;
    pen.ink(RED, 0.6).glow(endX, crossY, 44);
    drawCross(drawBadge(pen, RED, endX, crossY, 12), endX, crossY, 4.6, 2.8);
    pen.opacity = 1;
  };
};

/** A lever with a knob at each side: the sign of a patch that flips one. */
export function drawFlipSign(pen: Pen, x: number, y: number): void {
  drawBadge(pen, CYAN, x, y, 13).line(x - 5, y + 6.5, x + 5, y + 6.5, 2.2);
  pen.line(x, y + 6, x - 3.4, y - 1, 2).disc(x - 4.6, y - 3.4, 3.3);
  pen
    .ink(PALE)
    .line(x, y + 6, x + 3.2, y - 0.4, 1.2)
    .disc(x + 4.6, y - 3.4, 3.3, 1.2);
}
