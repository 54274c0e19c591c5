import type { Layer } from '../../../src/game/mechanics/mechanic.ts';
import { clamp, easeOut, mix, progress } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend, type Colour } from '../ink/colour.ts';
import { TURN, type Pen } from '../ink/pen.ts';
import { drawCross, drawMark, drawPoint, OUTLINE } from '../marks.ts';
import { DARK, LAYER_COLOURS, WHITE } from '../palette.ts';
import { Switch } from '../switch.ts';
import { afterImagesView } from './after-images.ts';
import { Track } from './track.ts';
import type { View } from './view.ts';

/** In px: the ground that two steps cover. */
const STRIDE = 44;
const SQUASH_SECONDS = 0.4;

/** How a walker holds itself. `falling` and `dead` run from 0 to 1. */
interface Posture {
  /** From -1 to 1. It passes through 0 in a turn, and looks at the player. */
  facing: number;
  /** In radians. It follows from where the walker is, so it walks backwards in a rewind. */
  stride: number;
  falling: number;
  dead: number;
}

/** It is drawn as a small daemon. Dead, it lies on its back with its feet in the air. */
export const walker: View<'walker'> = ({ spec, state, body }, { world }) => {
  const colour = LAYER_COLOURS[spec.layer];
  const track = new Track(body, world);
  const drawAfterImages = afterImagesView(body, track, world, 10);
  const facingSwitch = new Switch(state.dir > 0, 0.16);
  const fallingSwitch = new Switch(false, 0.08);
  const deadSwitch = new Switch(state.dead === 1, 0.14);
  const posture: Posture = { facing: 1, stride: 0, falling: 0, dead: 0 };

  return (pen, clock) => {
    const { middleX: x, feet, down } = track.follow(clock);
    posture.facing = 2 * facingSwitch.update(state.dir > 0, clock.seconds) - 1;
    posture.falling = fallingSwitch.update(down !== 0, clock.seconds);
    posture.dead = deadSwitch.update(state.dead === 1, clock.seconds);
    posture.stride = (x * state.dir * TURN) / STRIDE;
    if (track.y >= world.size.height) return;

    const sinceImpact = Math.min(
      deadSwitch.timeOn,
      fallingSwitch.isOn ? Infinity : fallingSwitch.age + 0.15,
    );
    const squash = clock.isCalm ? 0 : 1 - easeOut(progress(sinceImpact, 0, SQUASH_SECONDS));
    const height = 1 - 0.45 * squash + 0.08 * posture.falling;
    drawAfterImages(pen, clock);
    pen.ink(colour, mix(0.3, 0.12, posture.dead)).glow(x, feet - 20, 52);
    pen.place(x, feet, 1 / Math.sqrt(height), height);
    drawDaemon(pen, spec.layer, posture);
    pen.unplace();
    drawHeading(pen, colour, posture, x, feet - 58);
    drawBurst(pen, clock, colour, x, feet - 24, 70, deadSwitch.timeOn);
  };
};

/** An arrow over its head, since nothing else shows the direction of one that stands still. */
function drawHeading(pen: Pen, colour: Colour, posture: Posture, x: number, y: number): void {
  const { facing, falling, dead } = posture;
  if (Math.abs(facing) < 0.2) return;
  pen.opacity = (1 - dead) * (1 - falling);
  pen.place(x + 3 * facing, y, facing, 1);
  for (let rim = 2 * OUTLINE; rim >= 0; rim -= 2 * OUTLINE) {
    pen.ink(rim > 0 ? DARK : colour).line(-11, 0, 10, 0, 3.4 + rim);
    pen.line(4, -6, 11, 0, 3.4 + rim).line(4, 6, 11, 0, 3.4 + rim);
  }
  pen.unplace().opacity = 1;
}

/** Measured from between its feet. */
function drawDaemon(pen: Pen, layer: Layer, posture: Posture): void {
  const { facing, stride, falling, dead } = posture;
  const skin = blend(LAYER_COLOURS[layer], DARK, 0.16 * dead);
  const bob = (1 - falling) * 1.3 * Math.cos(2 * stride);
  const top = mix(-38 + bob, -24, dead);
  const foot = mix(-9 + bob, -1, dead);
  const half = mix(19, 21, dead);

  drawTail(pen, skin, posture, foot);
  drawLeg(pen, blend(skin, DARK, 0.2), posture, -1);
  drawLeg(pen, skin, posture, 1);
  for (let side = -1; side <= 1; side += 2) {
    const tipX = side * mix(16.5 + 2 * falling, 30, dead) + facing * (1 - dead);
    const tipY = mix(top - 8 - 3 * falling, -1, dead);
    const rootY = mix(top + 3, -1, dead);
    drawPoint(pen, skin, tipX, tipY, side * 5, rootY, side * 19, mix(top + 11, -13, dead));
  }
  pen.ink(DARK);
  pen.box(-half - OUTLINE, top - OUTLINE, 2 * (half + OUTLINE), foot - top + 2 * OUTLINE, 11);
  pen.ink(blend(skin, WHITE, 0.15)).fadeTo(blend(skin, DARK, 0.26));
  pen.box(-half, top, 2 * half, foot - top, 9);

  const faceY = mix(top + 12, -11, dead);
  drawFace(pen, layer, posture, facing * mix(10, 6, dead), faceY);
  const markSize = 5.4 * clamp(Math.abs(facing) * 1.5);
  if (markSize > 1)
    drawMark(pen.ink(DARK), layer, -facing * 10.5, mix(top + 18, -13, dead), markSize);
}

function drawFace(pen: Pen, layer: Layer, posture: Posture, x: number, y: number): void {
  const { facing, falling, dead } = posture;
  const colour = LAYER_COLOURS[layer];
  const jaw = dead > 0.5 ? -1 : 1;
  pen.ink(DARK).box(x - 11.5, y - 7, 23, 14, 6.5);
  for (let side = -1; side <= 1; side += 2) {
    const eye = x + side * 4.8 + facing * 0.8;
    pen.ink(DARK).wedge(eye, y + jaw * 13.5, eye - 3.6, eye + 3.6, y + jaw * 6);
    pen.ink(WHITE).wedge(eye, y + jaw * 11.4, eye - 2, eye + 2, y + jaw * 6.8);
    pen.ink(colour);
    if (dead > 0.5) drawCross(pen, eye, y, 2.6, 1.8);
    else if (falling > 0.5) {
      pen
        .disc(eye, y, 3.9)
        .ink(DARK)
        .disc(eye, y + 1.2, 1.4);
    } else if (layer === 'fixed') {
      pen.box(eye - 3, y - 3.6, 6, 7.2, 1);
      pen.ink(DARK).line(eye + side * 3.6, y - 5, eye - side * 3.6, y - 1.6, 3.2);
    } else pen.line(eye, y - 1.6, eye, y + 1.6, 4.6);
  }
}

function drawLeg(pen: Pen, skin: Colour, posture: Posture, side: number): void {
  const { facing, stride, falling, dead } = posture;
  const swing = side * Math.sin(stride);
  const lift = 4.5 * Math.max(0, side * Math.cos(stride));
  const hipX = side * 8;
  const hipY = mix(-12, -20, dead);
  const x = mix(mix(hipX + facing * 5 * swing, side * 15, falling), side * 9.5, dead);
  const y = mix(mix(-2.6 - lift, -3, falling), -32 - 1.5 * side, dead);
  const toeX = x + 5 * mix(facing, side, falling);
  for (let rim = 2 * OUTLINE; rim >= 0; rim -= 2 * OUTLINE) {
    pen.ink(rim > 0 ? DARK : skin);
    pen.line(hipX, hipY, x, y, 4 + rim).line(x, y, toeX, y, 4.2 + rim);
  }
}

function drawTail(pen: Pen, skin: Colour, posture: Posture, rump: number): void {
  const { facing, stride, falling, dead } = posture;
  const bendX = -facing * 25;
  const bendY = rump - mix(7, 14, dead);
  const x = -facing * mix(26 + 1.5 * Math.sin(stride), 31, dead);
  const y = mix(rump - 16 - 6 * falling, -11, dead);
  for (let rim = 2 * OUTLINE; rim >= 0; rim -= 2 * OUTLINE) {
    pen.ink(rim > 0 ? DARK : skin);
    pen.line(-facing * 16, rump - 7, bendX, bendY, 2.2 + rim).line(bendX, bendY, x, y, 2.2 + rim);
  }
  // It ends in a ball: a barb would pass for an arrow, and point the wrong way.
  pen
    .ink(DARK)
    .disc(x, y, 3.4 + OUTLINE)
    .ink(skin)
    .disc(x, y, 3.4);
}
