import { rect } from '../game/geometry.ts';
import { exit, FLOOR, lever } from './pieces.ts';
import type { Stage } from './stage.ts';

/** Against a fixed mask, undoing a pull is a flip and not a restore. */
export const dirtyBit: Stage<'r6'> = {
  id: 'r6',
  chapter: 'xor',
  // Inside the room, so that rewinding to the start is no answer.
  spawn: { x: 260, y: 572 },
  solids: [FLOOR, rect(0, 380, 520, 30), rect(490, 410, 30, 50)],
  pieces: [
    lever(20, 560, 'recorded'),
    {
      kind: 'tripwire',
      layer: 'fixed',
      rect: rect(503, 460, 4, 160),
      effect: 'copy',
      input: 'lever',
      output: 'mask',
    },
    exit(1134, 496, { differ: ['lever', 'mask'] }),
  ],
  prompts: [{ id: 'differ' }],
  solution: `\
# Step outside first
right 85
wait 20
# Pull the lever and walk out, which copies it to the mask
left 150
right 140
# Undo the pull, as far back as when you were outside
rewind 300
right 140
`,
};
