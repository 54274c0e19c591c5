import { TICKS_PER_SECOND } from '../game/controls.ts';
import { rect, toPx } from '../game/geometry.ts';
import { column, crystal, exit, FLOOR } from './pieces.ts';
import type { Stage } from './stage.ts';

/** What has left the timeline cannot be undone: forgetting makes it permanent. */
export const commit: Stage<'r12'> = {
  id: 'r12',
  chapter: 'history',
  historyFrames: 8 * TICKS_PER_SECOND,
  spawn: { x: 200, y: 572 },
  solids: [FLOOR],
  pieces: [
    // The player's middle reaches it just as their back clears the door.
    {
      kind: 'tripwire',
      layer: 'fixed',
      rect: rect(535, 0, 4, 620),
      effect: 'set',
      output: 'crossed',
    },
    { kind: 'door', layer: 'fixed', rect: column(480, 620), input: { not: 'crossed' } },
    { ...crystal(780, 548), forcesRewind: true },
    { kind: 'door', layer: 'fixed', rect: column(1040, 620), input: 'crystal' },
    exit(1150, 496),
  ],
  deadEnd: {
    cause: 'shut-out',
    when: (world) => world.holds('crossed') && toPx(world.player.x) < 522,
  },
  prompts: [{ id: 'outline' }],
  solution: `\
right 100
# Wait until the crossing has left the timeline
wait 500
right 50
# The crystal rewinds by itself
wait 170
right 160
`,
};
