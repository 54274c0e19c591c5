import { rect } from '../game/geometry.ts';
import { exit, HUSK, spikes } from './pieces.ts';
import type { Stage } from './stage.ts';

/** What a rewind throws away stays behind: a failed jump is a stepping stone. */
export const orphan: Stage<'r7'> = {
  id: 'r7',
  chapter: 'garbage',
  spawn: { x: 200, y: 512 },
  solids: [rect(0, 560, 490, 160), rect(790, 560, 490, 160)],
  pieces: [spikes(490, 620, 300, 100), HUSK, exit(1100, 436)],
  prompts: [{ id: 'husk' }],
  solution: `\
# Fall short
right 64
right+jump 70
rewind 80
# Land on the husk and jump again
right 33
right+jump 52
right+jump 120
`,
};
