import type { Run } from '../../../src/game/run.ts';
import { DARK } from '../palette.ts';
import { Track } from '../views/track.ts';
import type { Draw } from '../views/view.ts';
import { Figure, type Outfit } from './figure.ts';

const OUTFIT: Outfit = { suit: 0xc3cbe8, scarf: 0xc3cbe8, outline: DARK };
const OPACITY = 0.42;

/** The runner of another run, see-through and grey, so that it is not taken for an echo. */
export function ghostView(run: Run): Draw {
  const { world } = run;
  const { trail } = run.past;
  const track = new Track(world.runner, world);
  const figure = new Figure();

  return (pen, clock) => {
    if (!world.runner.isPinned) figure.poseFromTrail(trail, trail.now);
    track.follow(clock, run.rewindSpeed || 1);
    figure.x = track.middleX;
    figure.y = track.feet;
    pen.opacity = OPACITY;
    figure.draw(pen, OUTFIT);
    pen.opacity = 1;
  };
}
