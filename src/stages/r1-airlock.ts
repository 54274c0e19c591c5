import { rect } from '../game/geometry.ts';
import { exit, FLOOR, lever } from './pieces.ts';
import type { Stage } from './stage.ts';

/** A rewind is a way to travel: it takes you through doors that have since shut. */
export const airlock: Stage<'r1'> = {
  id: 'r1',
  chapter: 'boundary',
  spawn: { x: 330, y: 572 },
  solids: [FLOOR, rect(0, 550, 160, 70), rect(600, 0, 360, 460)],
  pieces: [
    lever(20, 490, 'fixed'),
    { kind: 'door', layer: 'fixed', rect: rect(600, 460, 30, 160), input: { not: 'lever' } },
    { kind: 'door', layer: 'fixed', rect: rect(930, 460, 30, 160), input: 'lever' },
    exit(1134, 496),
  ],
  prompts: [{ id: 'legend' }],
  solution: `\
# Visit the chamber first
right 105
wait 20
# Then pull the lever
left 125
left+jump 60
# And go back to when you were inside
rewind 195
right 110
`,
};
