import { TICKS_PER_SECOND } from '../game/controls.ts';
import { canReachFloor } from '../game/dead-end.ts';
import { rect } from '../game/geometry.ts';
import { column, exit } from './pieces.ts';
import type { Stage } from './stage.ts';

/** Rewinding refunds history, so five seconds of it can cover a twelve-second wait. */
export const treadWater: Stage<'r11'> = {
  id: 'r11',
  chapter: 'history',
  historyFrames: 5 * TICKS_PER_SECOND,
  spawn: { x: 300, y: 372 },
  solids: [rect(0, 420, 520, 300), rect(660, 420, 620, 300), rect(520, 640, 140, 80)],
  pieces: [
    {
      kind: 'plate',
      layer: 'fixed',
      rect: rect(520, 632, 140, 8),
      ticksToFill: 12 * TICKS_PER_SECOND,
      output: 'plate',
    },
    { kind: 'door', layer: 'fixed', rect: column(960, 420), input: 'plate' },
    exit(1100, 296),
  ],
  deadEnd: {
    cause: 'pit',
    fading: {
      waysOut: [{ isFrame: (world) => canReachFloor(world, 420) }],
      warningTicks: 2 * TICKS_PER_SECOND,
    },
  },
  prompts: [{ id: 'plate' }],
  solution: `\
right 60
wait 212
# Rewind, but not as far as the fall
rewind 180
wait 180
# Now all the way out
rewind 270
right 48
right+jump 180
`,
};
