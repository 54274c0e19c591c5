import { TICKS_PER_SECOND } from '../game/controls.ts';
import { canReachFloor } from '../game/dead-end.ts';
import { rect } from '../game/geometry.ts';
import { exit, lever } from './pieces.ts';
import type { Stage } from './stage.ts';

/** A fall played backwards is a lift, and the yellow crate can ride it. */
export const freight: Stage<'r3'> = {
  id: 'r3',
  chapter: 'boundary',
  spawn: { x: 150, y: 332 },
  solids: [
    // The two low kerbs keep the crate out of corners.
    rect(0, 380, 200, 20),
    rect(280, 620, 100, 20),
    rect(0, 400, 640, 30),
    rect(0, 430, 280, 210),
    rect(0, 640, 640, 80),
    rect(640, 670, 140, 50),
    rect(780, 400, 500, 320),
    rect(1060, 250, 220, 150),
  ],
  pieces: [
    { ...lever(20, 320, 'recorded'), once: true },
    {
      kind: 'slab',
      layer: 'recorded',
      rect: rect(640, 400, 140, 30),
      input: 'lever',
      lowestY: 640,
    },
    { kind: 'crate', layer: 'fixed', rect: rect(380, 580, 60, 60) },
    exit(1170, 126),
  ],
  deadEnd: {
    cause: 'freight',
    fading: {
      waysOut: [
        { isFrame: (world) => !world.holds('lever') },
        {
          // Once the crate is across the shaft, the slab is no longer needed.
          isFrame: (world) => canReachFloor(world, 400),
          provided: (world) => world.partsOf('crate')[0].state.x > 780,
        },
      ],
      warningTicks: 5 * TICKS_PER_SECOND,
    },
  },
  prompts: [{ id: 'freight' }],
  solution: `\
# Drop the slab and follow it down
left 35
right 185
# Get behind the crate and push it on
left 70
left+jump 50
right 125
# The slab rises with the crate on it
rewind 480
right 210
jump 20
right 30
right+jump 70
`,
};
