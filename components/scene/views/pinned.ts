import type { Body } from '../../../src/game/body.ts';
import { rect } from '../../../src/game/geometry.ts';
import { isPinOn } from '../../../src/game/mechanics/pin.ts';
import type { World } from '../../../src/game/world.ts';
import { drawBurst } from '../flourishes.ts';
import { drawCorners } from '../marks.ts';
import { DARK, YELLOW } from '../palette.ts';
import { Switch } from '../switch.ts';
import { drawPushpin } from './pin.ts';
import { Track } from './track.ts';
import type { Draw, Setting } from './view.ts';

/**
 * What the pins mean for each pale body. One that touches a pin shows its centre: hollow outside,
 * and filled where a rewind would hold it. One that is being held has a pin stuck in it.
 */
export function pinnedViews({ world }: Setting): Draw[] {
  if (world.piecesOf('pin').length === 0) return [];
  return world.bodies.filter((body) => body.isRecorded).map((body) => holdView(body, world));
}

function holdView(body: Body, world: World): Draw {
  const pins = world.piecesOf('pin');
  const track = new Track(body, world);
  const frame = rect(0, 0, 0, 0);
  const isIn = (test: 'touches' | 'isCentredIn'): boolean => {
    if (!body.isLoose()) return false;
    for (const { spec } of pins) if (body[test](spec.rect) && isPinOn(spec, world)) return true;
    return false;
  };
  const nearSwitch = new Switch(isIn('touches'));
  const insideSwitch = new Switch(isIn('isCentredIn'), 0.08);
  const heldSwitch = new Switch(body.isPinned && body.isLoose(), 0.12);

  return (pen, clock) => {
    const near = nearSwitch.update(isIn('touches'), clock.seconds);
    const inside = insideSwitch.update(isIn('isCentredIn'), clock.seconds);
    const held = heldSwitch.update(body.isPinned && body.isLoose(), clock.seconds);
    if (near === 0 && held === 0) return;

    const { middleX: x, middleY: y } = track.follow(clock);
    pen.ink(DARK, near).disc(x, y, 5.2).ink(YELLOW, near).disc(x, y, 3.6, 1.1);
    pen.ink(YELLOW, inside).disc(x, y, 3.6);
    if (held === 0) return;
    const margin = 6 + (clock.isCalm ? 0 : 14 * (1 - held));
    frame.x = track.x - margin;
    frame.y = track.y - margin;
    frame.width = track.width + 2 * margin;
    frame.height = track.height + 2 * margin;
    drawCorners(pen, YELLOW, held, frame);
    pen.opacity = held;
    drawPushpin(pen.place(x + 3, frame.y - 1, 0.7, 0.7, 0.3), YELLOW);
    pen.unplace().opacity = 1;
    drawBurst(pen, clock, YELLOW, x, y, 60, heldSwitch.timeOn);
  };
}
