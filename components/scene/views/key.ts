import type { Body } from '../../../src/game/body.ts';
import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import type { Pen } from '../ink/pen.ts';
import { drawMark, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS } from '../palette.ts';
import { Switch } from '../switch.ts';
import { afterImagesView } from './after-images.ts';
import { Track } from './track.ts';
import type { View } from './view.ts';

/** How far ahead of its holder a key's middle is shown, in px. */
const AHEAD = 14;

/** It hovers where it lies, and is held out in front: in a runner's hand, or a walker's teeth. */
export const key: View<'key'> = ({ spec, state, body }, { world }) => {
  const colour = LAYER_COLOURS[spec.layer];
  const track = new Track(body, world);
  const drawAfterImages = afterImagesView(body, track, world, 12);
  // A rewound key can name a holder who is somewhere else.
  const holderNow = (): Body | undefined => {
    const holder = state.holder === 0 ? undefined : world.bodies[state.holder - 1];
    return holder?.overlaps(body) ? holder : undefined;
  };
  const heldSwitch = new Switch(holderNow() !== undefined, 0.1);
  const presentSwitch = new Switch(!state.spent, 0.18);
  let facing = 1;
  let arm = 0;
  let lift = 0;

  return (pen, clock) => {
    track.follow(clock);
    const holder = holderNow();
    const held = heldSwitch.update(
      holder !== undefined || (heldSwitch.isOn && state.spent === 1),
      clock.seconds,
    );
    const present = presentSwitch.update(!state.spent, clock.seconds);
    if (present === 0 || track.y >= world.size.height) return;
    if (holder) {
      facing = facingOf(holder);
      arm = holder.box.width / 2 + AHEAD;
      lift = holder.isRunner() ? -2 : 3;
    }
    const hover = 1.5 * Math.sin(clock.time * 2.4 + spec.rect.x) - 3;
    const x = track.middleX + facing * (arm * held + 14 * (1 - present));
    const y = track.middleY + mix(hover, lift, held);
    if (held === 0) drawAfterImages(pen, clock);
    pen.opacity = present;
    pen.ink(colour, 0.4 + 0.1 * clock.pulse).glow(x, y, mix(46, 34, held));
    pen.place(x, y, mix(1.1, 0.95, held));
    drawKey(pen, spec.layer, facing);
    pen.unplace().opacity = 1;
    drawBurst(pen, clock, colour, x, y, 50, state.spent ? Infinity : heldSwitch.timeOn);
  };
};

function facingOf({ position }: Body): number {
  if ('facing' in position) return Number(position.facing);
  return 'dir' in position ? Number(position.dir) : 1;
}

/** The key's head has the shape of its layer. */
function drawKey(pen: Pen, layer: Layer, facing: number): void {
  const head = -8 * facing;
  for (let rim = OUTLINE; rim >= 0; rim -= OUTLINE) {
    pen.ink(rim > 0 ? DARK : LAYER_COLOURS[layer]);
    pen.line(head, 0, 15 * facing, 0, 4 + 2 * rim);
    pen.line(15 * facing, 0, 15 * facing, 7, 3.8 + 2 * rim);
    pen.line(8.5 * facing, 0, 8.5 * facing, 5, 3.2 + 2 * rim);
    if (layer === 'fixed') pen.diamond(head, 0, 9.5 + 1.35 * rim, 12 + 1.7 * rim);
    else pen.disc(head, 0, 8.6 + rim);
  }
  drawMark(pen.ink(DARK), layer, head, 0, 5.6);
}
