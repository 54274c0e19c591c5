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
 * and filled where a rewind would hold it. One that is being held has a pin through it.
 */
export function pinnedView({ world }: Setting): Draw {
  const pale = world.piecesOf('pin').length > 0 ? world.bodies.filter((b) => b.isRecorded) : [];
  const views = pale.map((body) => holdView(body, world));
  return (pen, clock) => {
    for (const draw of views) draw(pen, clock);
  };
}

function holdView(body: Body, world: World): Draw {
  const pins = world.piecesOf('pin');
  const track = new Track(body, world);
  const frame = rect(0, 0, 0, 0);
  const nearness = new Switch(false);
  const centring = new Switch(false, 0.08);
  const hold = new Switch(body.isPinned, 0.12);
  let isFirstFrame = true;

  return (pen, clock) => {
    let isNear = false;
    let isInside = false;
    for (const { spec } of pins) {
      if (!body.touches(spec.rect) || !body.isLoose() || !isPinOn(spec, world)) continue;
      isNear = true;
      isInside ||= body.isCentredIn(spec.rect);
    }
    const seconds = isFirstFrame ? 1 : clock.seconds;
    isFirstFrame = false;
    const near = nearness.update(isNear, seconds);
    const inside = centring.update(isInside, seconds);
    const held = hold.update(body.isPinned && body.isLoose(), clock.seconds);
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
    drawPushpin(pen.place(x + margin + 3, y - margin - 3, 0.62, 0.62, Math.PI / 4), YELLOW);
    pen.unplace().opacity = 1;
    drawBurst(pen, clock, YELLOW, x, y, 60, hold.timeOn);
  };
}
