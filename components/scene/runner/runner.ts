import type { Body } from '../../../src/game/body.ts';
import { bottom, grow, rect, type Rect } from '../../../src/game/geometry.ts';
import type { Run } from '../../../src/game/run.ts';
import { RUNNER_HEIGHT } from '../../../src/game/runner-box.ts';
import type { World } from '../../../src/game/world.ts';
import { clamp, mix } from '../curves.ts';
import { drawBurst } from '../flourishes.ts';
import { blend } from '../ink/colour.ts';
import { drawGhostBox } from '../marks.ts';
import { CYAN, DARK, MINT, RED } from '../palette.ts';
import { Switch } from '../switch.ts';
import { Track } from '../views/track.ts';
import type { Draw } from '../views/view.ts';
import { drawDust } from './dust.ts';
import { Figure, type Outfit } from './figure.ts';
import { drawLimitSign, drawRewindSign, drawShards } from './signs.ts';

const SUIT = 0xf2f6ff;
/** Above the middle of the body. */
const SIGN_HEIGHT = 58;
const STEP_IN_SECONDS = 0.4;
/** One who has fallen out of the stage is shown this far back inside it, in px. */
const BROUGHT_BACK = 16;
/** An exit that is larger than this is not stepped into the middle of. */
const LARGEST_DOORWAY = 160;

/** The runner, and the signs of each way that play can hold still. */
export function runnerView(run: Run): Draw {
  const { world } = run;
  const { runner, player } = world;
  const { trail } = run.past;
  const track = new Track(runner, world);
  const figure = new Figure();
  const outfit: Outfit = { suit: SUIT, scarf: CYAN, outline: DARK };
  const stuckBox = grow(rect(0, 0, track.width, track.height), 5);
  const deadSwitch = new Switch(run.hold === 'dead', 0.12);
  const stuckSwitch = new Switch(run.hold === 'stuck');
  const atOldestSwitch = new Switch(run.hold === 'oldest');
  const clearedSwitch = new Switch(run.hold === 'cleared', STEP_IN_SECONDS);
  const carryingSwitch = new Switch(isCarrying(runner, world), 0.1);
  figure.poseFromPlayer(player);

  return (pen, clock) => {
    const dead = deadSwitch.update(run.hold === 'dead', clock.seconds);
    const stuck = stuckSwitch.update(run.hold === 'stuck', clock.seconds);
    const atOldest = atOldestSwitch.update(run.hold === 'oldest', clock.seconds);
    const cleared = clearedSwitch.update(run.hold === 'cleared', clock.seconds);
    const carrying = carryingSwitch.update(isCarrying(runner, world), clock.seconds);

    // A pin holds the runner as it was, while the trail runs back.
    if (!runner.isPinned) {
      figure.poseFromTrail(trail, clock.frame);
      if (!clock.isCalm) figure.somersault(trail, clock.frame);
    }
    track.follow(clock, run.rewindSpeed || 1);
    figure.x = track.middleX;
    figure.y = track.feet;
    figure.reach(carrying);
    figure.blendInto('hurt', dead);
    figure.blendInto('cheer', cleared);
    if (track.y >= world.size.height)
      figure.y = mix(figure.y, world.size.height - BROUGHT_BACK, dead);
    const doorway = cleared > 0 ? doorwayOf(world) : undefined;
    if (doorway) {
      figure.x = mix(figure.x, doorway.x + doorway.width / 2, cleared);
      figure.y = mix(figure.y, bottom(doorway), cleared);
      if (!clock.isCalm) figure.y -= 14 * Math.sin(cleared * Math.PI);
    }
    const { x } = figure;
    const y = figure.y - RUNNER_HEIGHT / 2;
    const harm = Math.max(dead, stuck);

    if (!clock.isCalm && cleared < 1 && !runner.isPinned) drawDust(pen, trail, clock.frame);
    pen.ink(blend(CYAN, RED, harm), 0.22 + 0.14 * clock.rewind + 0.2 * harm).glow(x, y, 52);
    pen.ink(DARK, 0.45 * dead).glow(x, y, 40);
    if (stuck > 0) {
      stuckBox.x = track.x - 5;
      stuckBox.y = track.y - 5;
      pen.ink(DARK, 0.7 * stuck).box(stuckBox.x, stuckBox.y, stuckBox.width, stuckBox.height);
      drawGhostBox(pen, RED, stuck, stuckBox);
    }
    outfit.suit = blend(SUIT, RED, Math.max(0.5 * dead, 0.3 * stuck));
    outfit.scarf = blend(CYAN, MINT, cleared);
    figure.draw(pen, outfit);

    if (dead > 0)
      drawShards(pen, x, y, dead, deadSwitch.isOn && !clock.isCalm ? deadSwitch.age : 1);
    drawBurst(pen, clock, RED, x, y, 100, deadSwitch.timeOn);
    const signX = clamp(x, 26, world.size.width - 26);
    const signY = y < SIGN_HEIGHT + 18 ? y + SIGN_HEIGHT : y - SIGN_HEIGHT;
    drawRewindSign(pen, clock, signX, signY, harm);
    drawLimitSign(pen, clock, signX, signY, atOldest);
  };
}

export function isCarrying(holder: Body, world: World): boolean {
  for (const { state, body } of world.piecesOf('key')) {
    if (state.holder === holder.number && body.overlaps(holder)) return true;
  }
  return false;
}

function doorwayOf(world: World): Rect | undefined {
  for (const { spec } of world.piecesOf('exit')) {
    const isSmall = Math.max(spec.rect.width, spec.rect.height) <= LARGEST_DOORWAY;
    if (isSmall && world.runner.touches(spec.rect)) return spec.rect;
  }
  return undefined;
}
