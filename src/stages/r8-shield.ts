import { BODY_HEIGHT, BODY_WIDTH } from '../game/body.ts';
import { overlap, rect } from '../game/geometry.ts';
import type { Trail } from '../game/trail.ts';
import { exit, HUSK } from './pieces.ts';
import type { Stage } from './stage.ts';

const BEAM = rect(320, 606, 960, 8);
/** How far to the right of a husk's frame the player must be to stand clear behind it. */
const COVER_DISTANCE = 40;

/** Whether some frame is out of the beam, or behind the husk that a later frame would leave. */
function hasCover(trail: Trail): boolean {
  let leftmostLater = Infinity;
  for (let frame = trail.now; frame >= trail.oldest; frame--) {
    const body = rect(trail.x(frame), trail.y(frame), BODY_WIDTH, BODY_HEIGHT);
    if (!overlap(body, BEAM) || body.x >= leftmostLater + COVER_DISTANCE) return true;
    leftmostLater = Math.min(leftmostLater, body.x);
  }
  return false;
}

/** Where you die decides what the husk is: a shield by the emitter, a plug further in. */
export const shield: Stage<'r8'> = {
  id: 'r8',
  chapter: 'garbage',
  spawn: { x: 100, y: 332 },
  solids: [
    rect(0, 380, 320, 260),
    rect(480, 380, 580, 190),
    rect(1060, 380, 220, 100),
    rect(0, 640, 1280, 80),
  ],
  pieces: [HUSK, { kind: 'beam', layer: 'recorded', rect: BEAM }, exit(1150, 516)],
  deadEnd: { cause: 'beam', when: (world, trail) => world.player.dead && !hasCover(trail) },
  prompts: [{ id: 'beam' }],
  solution: `\
# Drop close to the emitter
right 60
wait 15
left 40
rewind 80
# The husk takes the beam
right 330
`,
};
