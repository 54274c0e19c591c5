import { TICKS_PER_SECOND } from '../game/controls.ts';
import { canReachFloor } from '../game/dead-end.ts';
import { rect } from '../game/geometry.ts';
import { hasCrystal, isGateOpen, isRewinding, playerX, playerY } from './cues.ts';
import { crystal, exit, gate } from './pieces.ts';
import type { Stage } from './stage.ts';

/** The crystal lies at the bottom of a drop that only a rewind can climb. */
export const freeFall: Stage<'2'> = {
  id: '2',
  chapter: 'main',
  spawn: { x: 82, y: 372 },
  solids: [
    rect(0, 650, 1280, 70),
    rect(0, 420, 360, 30),
    rect(510, 420, 770, 30),
    rect(950, 370, 82, 50),
  ],
  pieces: [crystal(1050, 578), gate(740, 420), exit(1144, 296)],
  deadEnd: {
    cause: 'pit',
    fading: {
      waysOut: [{ isFrame: (world) => canReachFloor(world, 420) }],
      warningTicks: 5 * TICKS_PER_SECOND,
    },
  },
  prompts: [
    {
      id: 'fast',
      when: (run) => hasCrystal(run) && isRewinding(run) && playerY(run) > 420,
      until: (run) => run.rewindSpeed > 1,
    },
    { id: 'fall', when: (run) => hasCrystal(run) && playerY(run) > 420 },
    { id: 'hole', when: (run) => isGateOpen(run) && playerX(run) < 510 },
  ],
  solution: `\
# Down the hole and along to the crystal
right 235
# Back up the way you fell
rewind 195
# Jump the hole this time
right 20
right+jump 125
right+jump 75
`,
};
